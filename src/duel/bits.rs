//! Writes and reads numbers and texts, bit by bit, with the highest bit first.

/// How many bits give the length of a text in bytes.
const LENGTH_BITS: u32 = 11;

/// Bits that are being written.
#[derive(Debug, Default)]
pub(super) struct Writer {
    /// The last is filled up with zeros.
    pub(super) bytes: Vec<u8>,
    count: usize,
}

impl Writer {
    /// Adds one bit.
    pub(super) fn flag(&mut self, is_set: bool) {
        if self.count.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.count / 8] |= u8::from(is_set) << (7 - self.count % 8);
        self.count += 1;
    }

    /// Adds a number in so many bits. One that does not fit becomes the largest that does.
    pub(super) fn number(&mut self, number: u64, bits: u32) {
        let number = number.min((1 << bits) - 1);
        for bit in (0..bits).rev() {
            self.flag(number >> bit & 1 == 1);
        }
    }

    /// Adds a text of under 2,048 bytes.
    pub(super) fn text(&mut self, text: &str) {
        self.number(text.len() as u64, LENGTH_BITS);
        for byte in text.bytes() {
            self.number(byte.into(), 8);
        }
    }
}

/// Bits that are being read. Each method gives `None` if they run out.
#[derive(Debug)]
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    count: usize,
}

impl<'a> Reader<'a> {
    /// A reader at the first bit.
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, count: 0 }
    }

    /// The next bit.
    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.count / 8)? >> (7 - self.count % 8) & 1;
        self.count += 1;
        Some(bit == 1)
    }

    /// The number in the next few bits.
    pub(super) fn number(&mut self, bits: u32) -> Option<u64> {
        (0..bits).try_fold(0, |number, _| Some(number << 1 | u64::from(self.flag()?)))
    }

    /// The next text.
    pub(super) fn text(&mut self) -> Option<String> {
        let length = self.number(LENGTH_BITS)?;
        let bytes = (0..length).map(|_| Some(self.number(8)? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    /// Whether no whole byte is left.
    pub(super) fn is_at_end(&self) -> bool {
        self.count.div_ceil(8) == self.bytes.len()
    }
}
