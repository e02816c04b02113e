//! How much each address, and everyone together, may have of the server.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::config::Limits;

/// An IPv4 address, or an IPv6 network, all of which one household has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
            other => other,
        })
    }
}

/// So many in a period, which may all come at once.
pub(crate) struct Allowance {
    period: Duration,
    each: Duration,
    /// When it will be whole again.
    whole_at: Instant,
}

impl Allowance {
    pub(crate) fn new(count: u32, period: Duration) -> Self {
        Self { period, each: period / count.max(1), whole_at: Instant::now() }
    }

    /// Takes one, or says how long it is until there is one.
    pub(crate) fn take(&mut self, now: Instant) -> Result<(), Duration> {
        let whole_at = self.whole_at.max(now) + self.each;
        if whole_at > now + self.period {
            return Err(whole_at - (now + self.period));
        }
        self.whole_at = whole_at;
        Ok(())
    }
}

struct AddressUse {
    connections: usize,
    joins: Allowance,
    battles: Allowance,
}

pub(crate) struct Gate {
    limits: Limits,
    accounts: Mutex<HashMap<Address, AddressUse>>,
}

/// Counts as one of an address's connections until it is dropped.
pub(crate) struct ConnectionPermit {
    gate: Arc<Gate>,
    pub(crate) address: Address,
}

impl Gate {
    pub(crate) fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, accounts: Mutex::default() })
    }

    pub(crate) fn admit(self: &Arc<Self>, address: Address) -> Option<ConnectionPermit> {
        let has_room = self.with(address, |account| {
            let has_room = account.connections < self.limits.connections_an_address;
            account.connections += usize::from(has_room);
            has_room
        });
        has_room.then(|| ConnectionPermit { gate: Arc::clone(self), address })
    }

    pub(crate) fn may_join(&self, address: Address) -> bool {
        self.with(address, |account| account.joins.take(Instant::now()).is_ok())
    }

    pub(crate) fn may_begin_a_battle(&self, address: Address) -> bool {
        self.with(address, |account| account.battles.take(Instant::now()).is_ok())
    }

    /// Forgets each address that would be no better off as a stranger.
    pub(crate) fn tidy(&self) {
        let now = Instant::now();
        self.accounts()
            .retain(|_, it| it.connections > 0 || it.joins.whole_at.max(it.battles.whole_at) > now);
    }

    fn with<T>(&self, address: Address, change: impl FnOnce(&mut AddressUse) -> T) -> T {
        change(self.accounts().entry(address).or_insert_with(|| AddressUse {
            connections: 0,
            joins: Allowance::new(self.limits.joins_a_minute, Duration::from_mins(1)),
            battles: Allowance::new(self.limits.new_battles_an_hour, Duration::from_hours(1)),
        }))
    }

    fn accounts(&self) -> MutexGuard<'_, HashMap<Address, AddressUse>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.gate.with(self.address, |account| account.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_comes_all_at_once_and_then_at_its_rate() {
        let mut allowance = Allowance::new(4, Duration::from_secs(1));
        let (start, quarter) = (Instant::now(), Duration::from_millis(250));
        let taken = [(); 5].map(|()| allowance.take(start));
        assert_eq!(taken, [Ok(()), Ok(()), Ok(()), Ok(()), Err(quarter)]);
        assert_eq!([(); 2].map(|()| allowance.take(start + quarter)), [Ok(()), Err(quarter)]);
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_a_dropped_pass_makes_room() {
        let gate = Gate::new(Limits { connections_an_address: 1, ..Limits::default() });
        let admit = |address: &str| gate.admit(address.parse::<IpAddr>().unwrap().into());
        let first = admit("2001:db8::1");
        gate.tidy();
        assert!(first.is_some() && admit("2001:db8::2").is_none());
        assert!(admit("2001:db8:0:1::1").is_some());
        drop(first);
        assert!(admit("2001:db8::2").is_some());
    }
}
