/** Whatever a test presses, the app shares with phones on this address alone, and on any free port. */
export const LOOPBACK_ONLY = { SIDEBOARD_PHONE_ADDRESSES: '127.0.0.1', SIDEBOARD_PHONE_PORT: '0' };
