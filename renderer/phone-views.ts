// What each tool shows on a phone. As with features.ts, only this file knows them all.
import type { Component } from 'svelte';
import type { PhoneContent, PhoneViewProps } from '#shared/calls/phone-page.ts';
import PhoneDisplay from './campaign/phone/PhoneDisplay.svelte';
import PhoneSetup from './randomizer/phone/PhoneSetup.svelte';
import PhoneResult from './score/phone/PhoneResult.svelte';
import PhoneSheet from './score/phone/PhoneSheet.svelte';

const VIEWS: { [Kind in PhoneContent['kind']]: Component<PhoneViewProps<Kind>> } = {
  sheet: PhoneSheet,
  result: PhoneResult,
  setup: PhoneSetup,
  display: PhoneDisplay,
};

export function phoneViewOf<Kind extends PhoneContent['kind']>(kind: Kind): Component<PhoneViewProps<Kind>> {
  return VIEWS[kind];
}
