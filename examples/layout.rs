//! Shows a board until its window is closed: `cargo run --example layout`

fn main() -> boggle::Result<()> {
    boggle::BoggleLayout::new(4, "STNGEIAEDRLSSEPO")?.wait_until_closed();
    Ok(())
}
