"""This computer's addresses on the home network."""

from ipaddress import IPv4Address

import ifaddr

# Phones can't reach the networks of containers and virtual machines.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "hyper-v", "virtualbox")


def home_addresses() -> list[str]:
    """The private IPv4 ones, the likeliest first. Finding them sends nothing."""
    found = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [a for a in found if a.is_private and not (a.is_loopback or a.is_link_local)]
    return [str(a) for a in sorted(set(usable), key=lambda a: (a.packed[0] != 192, a))]
