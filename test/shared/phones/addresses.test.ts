import { expect, test } from 'vitest';
import { chooseAddress, listedAddresses, privateAddresses } from '#shared/phones/addresses.ts';

const adapters = (lists) =>
  Object.fromEntries(
    Object.entries(lists).map(([name, list]) => [name, list.split(' ').map((address) => ({ address }))]),
  );
const addressesOf = (found) => found.map(({ address }) => address);

test.each([
  [
    { lo: '127.0.0.1 ::1', docker0: '172.17.0.1', wlp3s0: 'fe80::1 192.168.1.20' },
    ['192.168.1.20', '172.17.0.1'],
  ],
  [
    { utun3: '10.8.0.2', bridge100: '192.168.64.1', en0: '172.20.10.3' },
    ['172.20.10.3', '192.168.64.1', '10.8.0.2'],
  ],
  [
    { 'vEthernet (WSL)': '172.28.0.1', 'VirtualBox Host-Only': '192.168.56.1', 'Wi-Fi': '10.0.0.7' },
    ['10.0.0.7', '192.168.56.1', '172.28.0.1'],
  ],
  [{ eth0: '203.0.113.9 172.15.0.1 172.32.0.1 192.169.0.1 100.64.0.1 169.254.3.4 2001:db8::1 0.0.0.0' }, []],
])('of %o, the private addresses are %o', (lists, expected) => {
  expect(addressesOf(privateAddresses(adapters(lists)))).toEqual(expected);
});

test('a list from the environment can name no public address, and not all of them', () => {
  expect(addressesOf(listedAddresses('0.0.0.0, ::,203.0.113.9, 10.example.org,127.0.0.1, 10.1.2.3'))).toEqual(
    ['127.0.0.1', '10.1.2.3'],
  );
});

test('only an address on offer can be chosen', () => {
  const offered = privateAddresses(adapters({ en0: '10.0.0.7', en1: '192.168.1.20' }));
  const chosen = [undefined, '10.0.0.7', '0.0.0.0', ''].map((wanted) => chooseAddress(offered, wanted));
  expect(chosen).toEqual(['192.168.1.20', '10.0.0.7', undefined, undefined]);
});
