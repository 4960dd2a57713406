//! Each kernel of this processor agrees with the recursive search, on any small boards and any list.

#![no_main]

use boggle::internal::{Kernel, check_kernel_on};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for kernel in Kernel::all() {
        check_kernel_on(kernel, bytes);
    }
});
