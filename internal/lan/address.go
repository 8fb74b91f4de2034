package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// attachment is one address of this machine's, with its network.
type attachment struct {
	on     net.Interface
	prefix netip.Prefix
}

// Addresses returns where other machines may reach a listener, the likeliest first. It sends nothing.
func Addresses(listening netip.AddrPort) (addresses []netip.AddrPort) {
	for _, a := range attachments(listening.Addr()) {
		addresses = append(addresses, netip.AddrPortFrom(a.prefix.Addr(), listening.Port()))
	}
	return addresses
}

// attachments returns those that a listener on ip has.
func attachments(ip netip.Addr) (all []attachment) {
	interfaces, _ := net.Interfaces() // a machine that cannot list them is on none, as far as we know
	for _, on := range interfaces {
		if on.Flags&net.FlagUp == 0 {
			continue
		}
		addrs, _ := on.Addrs()
		for _, addr := range addrs {
			prefix, err := netip.ParsePrefix(addr.String())
			if err == nil && usable(prefix.Addr()) && (ip.IsUnspecified() || ip.Unmap() == prefix.Addr()) {
				all = append(all, attachment{on, prefix})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b attachment) int { return cmp.Compare(a.doubt(), b.doubt()) })
	return all
}

// usable leaves out IPv6's link-local addresses, which browsers cannot open.
func usable(ip netip.Addr) bool { return ip.IsGlobalUnicast() || ip.Is4() && ip.IsLinkLocalUnicast() }

// doubt is lower for an address that a phone in the same room is likelier to reach.
func (a attachment) doubt() (doubt int) {
	virtual := slices.ContainsFunc([]string{"docker", "br-", "virbr", "vmnet", "vboxnet", "vEthernet", "bridge"}, func(prefix string) bool {
		return strings.HasPrefix(a.on.Name, prefix)
	})
	for _, against := range []bool{
		a.on.Flags&net.FlagRunning == 0, virtual || a.on.Flags&net.FlagPointToPoint != 0, a.prefix.Addr().IsLinkLocalUnicast(), a.prefix.Addr().Is6(),
	} {
		if doubt *= 2; against {
			doubt++
		}
	}
	return doubt
}
