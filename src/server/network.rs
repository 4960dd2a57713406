//! The addresses of this machine, and which of them phones can reach.

use std::net::IpAddr;

use getifs::Flags;

/// The addresses of this machine, as they are now.
pub(super) fn own_addresses() -> Vec<IpAddr> {
    getifs::interface_addrs().unwrap_or_default().iter().map(|net| net.addr()).collect()
}

/// An address on a network that is up.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    address: IpAddr,
    is_on_default_route: bool,
    /// Whether its network is a tunnel, such as a VPN, which has no other devices on it.
    is_tunnel: bool,
}

/// The addresses at which other devices may reach this machine, the likeliest first.
pub(super) fn lan_addresses() -> Vec<IpAddr> {
    let on_default_route = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let mut candidates = Vec::new();
    for interface in getifs::interfaces().unwrap_or_default() {
        // Without a cable, a signal or a running virtual machine, a network is up but not running.
        if !interface.flags().contains(Flags::UP | Flags::RUNNING) {
            continue;
        }
        for net in interface.addrs().unwrap_or_default() {
            candidates.push(Candidate {
                address: net.addr(),
                is_on_default_route: on_default_route.iter().any(|best| best.index() == interface.index()),
                is_tunnel: interface.flags().contains(Flags::POINTOPOINT),
            });
        }
    }
    ranked(candidates)
}

/// Those that a link can name. IPv4 comes first, since more phones have it, and then the default route.
fn ranked(mut candidates: Vec<Candidate>) -> Vec<IpAddr> {
    candidates.retain(|candidate| match candidate.address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    candidates.sort_by_key(|one| (one.is_tunnel, one.address.is_ipv6(), !one.is_on_default_route));
    candidates.into_iter().map(|candidate| candidate.address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(candidates: &[(&str, bool, bool)]) -> Vec<String> {
        let candidate = |&(address, is_on_default_route, is_tunnel): &(&str, bool, bool)| Candidate {
            address: address.parse().unwrap(),
            is_on_default_route,
            is_tunnel,
        };
        ranked(candidates.iter().map(candidate).collect()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        let bridge = ("192.168.122.1", false, false);
        let others = [("127.0.0.1", false, false), ("fe80::1", true, false), ("2001:db8::7", true, false)];
        assert_eq!(
            order(&[&others[..], &[bridge, ("10.20.30.40", true, false)]].concat()),
            ["10.20.30.40", "192.168.122.1", "2001:db8::7"]
        );
        assert_eq!(order(&[("10.8.0.2", true, true), bridge]), ["192.168.122.1", "10.8.0.2"]);
    }
}
