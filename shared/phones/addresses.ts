import type { NetworkAddress } from '../calls/phones.ts';

/** As `os.networkInterfaces` gives them. */
type Adapters = Partial<Record<string, readonly { address: string }[]>>;

/** The private ranges of IPv4, in the order in which homes use them. */
const PRIVATE = [/^192\.168(\.\d+){2}$/, /^10(\.\d+){3}$/, /^172\.(1[6-9]|2\d|3[01])(\.\d+){2}$/];
const LOOPBACK = '127.0.0.1';
/** Adapters of containers, virtual machines and tunnels, which no phone at the table is likely to be on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd|u?tun|tap|wg|ppp|zt)|virtual|vmware|vpn/i;

/** Where phones may be served, the likeliest first. */
export function privateAddresses(adapters: Adapters): NetworkAddress[] {
  const rank = ({ name, address }: NetworkAddress): number =>
    rangeOf(address) + (VIRTUAL.test(name) ? PRIVATE.length : 0);
  return Object.entries(adapters)
    .flatMap(([name, found = []]) => found.map(({ address }) => ({ name, address })))
    .filter(({ address }) => rangeOf(address) !== -1)
    .sort((a, b) => rank(a) - rank(b));
}

/** A list with commas, which stands in for the computer's own. It too can name no public address. */
export function listedAddresses(list: string): NetworkAddress[] {
  return list
    .split(',')
    .map((address) => ({ name: 'Set by the environment', address: address.trim() }))
    .filter(({ address }) => address === LOOPBACK || rangeOf(address) !== -1);
}

/** The wanted address if it is among those on offer, and the likeliest if none is wanted. */
export function chooseAddress(offered: readonly NetworkAddress[], wanted?: string): string | undefined {
  return offered.find(({ address }) => wanted === undefined || address === wanted)?.address;
}

function rangeOf(address: string): number {
  return PRIVATE.findIndex((range) => range.test(address));
}
