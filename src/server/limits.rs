//! The server's limits. Several classes behind one address stay well within them.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::runtime::lock;

/// The largest message, and the largest request body but for those of a new room and of the tools.
pub(super) const MESSAGE_BYTES: usize = 2048;
/// The largest request for a new room, which may hold the words of a puzzle.
pub(super) const NEW_ROOM_BYTES: usize = 32 << 10;
/// The most headers, which is room for all the cookies that other programs on `localhost` may have set.
pub(super) const HEADER_BYTES: usize = 64 << 10;
/// How long a request's headers may take, and then its body and its answer. An idle connection lasts as long.
pub(super) const REQUEST_TIME: Duration = Duration::from_secs(30);
pub(super) const ROOMS: usize = 5000;
pub(super) const SOCKETS: usize = 8000;

/// Messages on one socket.
pub(super) const MESSAGES: Rate = Rate { burst: 60.0, per_second: 10.0 };
/// New rooms from one address.
pub(super) const NEW_ROOMS: Rate = Rate { burst: 500.0, per_second: 0.2 };
/// Wrong room codes from one address.
pub(super) const WRONG_CODES: Rate = Rate { burst: 200.0, per_second: 0.2 };
/// Meanings and QR codes for one address.
pub(super) const LOOK_UPS: Rate = Rate { burst: 1000.0, per_second: 50.0 };
/// Uses of the tools by one address. Each pupil of a school needs a review at the end of each round.
pub(super) const TOOL_USES: Rate = Rate { burst: 1000.0, per_second: 10.0 };
/// Boards dealt in one room.
pub(super) const DEALS: Rate = Rate { burst: 20.0, per_second: 0.5 };

/// So many at once, and so many a second after that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rate {
    burst: f64,
    per_second: f64,
}

/// How much of a rate has been used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    rate: Rate,
    used: f64,
    at: Instant,
}

impl Allowance {
    /// A whole allowance.
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, used: 0.0, at: Instant::now() }
    }

    /// Whether any is left.
    fn is_left(&mut self) -> bool {
        let since = std::mem::replace(&mut self.at, Instant::now()).elapsed();
        self.used = (self.used - since.as_secs_f64() * self.rate.per_second).max(0.0);
        self.used + 1.0 <= self.rate.burst
    }

    /// Uses one, if any is left.
    pub(super) fn take(&mut self) -> bool {
        let is_left = self.is_left();
        self.used += f64::from(is_left);
        is_left
    }
}

/// What counts as one address. With IPv6, a single device can have a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// An allowance for each address.
#[derive(Debug)]
pub(super) struct PerAddress {
    rate: Rate,
    allowances: Mutex<HashMap<IpAddr, Allowance>>,
}

impl PerAddress {
    /// Nothing used by anyone.
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, allowances: Mutex::default() }
    }

    /// Whether an address has any left.
    pub(super) fn is_left(&self, address: IpAddr) -> bool {
        lock(&self.allowances).get_mut(&network(address)).is_none_or(Allowance::is_left)
    }

    /// Uses one for an address, if it has any left.
    pub(super) fn take(&self, address: IpAddr) -> bool {
        let mut allowances = lock(&self.allowances);
        if allowances.len() == allowances.capacity() {
            // Before the map grows, it forgets those whose allowance is whole again.
            allowances.retain(|_, allowance| !allowance.is_left() || allowance.used > 0.0);
        }
        allowances.entry(network(address)).or_insert(Allowance::new(self.rate)).take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caddy_gives_up_an_idle_connection_before_the_server_does() {
        let mut lines = include_str!("../../packaging/Caddyfile").lines();
        let seconds = lines.find_map(|line| line.trim().strip_prefix("keepalive ")?.strip_suffix('s')).unwrap();
        assert!(Duration::from_secs(seconds.parse().unwrap()) + Duration::from_secs(5) <= REQUEST_TIME);
    }
}
