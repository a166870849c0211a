import { catalogueOfGame } from '#shared/cards/catalogue.ts';
import { lookupFor } from '#shared/collection/card-lookup.ts';
import { parseEntry } from '#shared/collection/entry.ts';
import { readCollection } from '#shared/collection/read.ts';
import { source, textOf } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const lookup = lookupFor(catalogueOfGame(lotrCards()));

export default {
  'a collection': {
    samples: [
      'Count,ID,Name,Set,Number,Foil,Condition,Note,Want\n2,1R89,"Aragorn, Ranger of the North",1,89,yes,NM,Signed,1\n4,,Athelas,,,,,,\n',
      'My cards\n\nCard;Have\n1U94;2,0\nHobbit Sword;1\n',
      '2x Athelas\n1R89 x3 foil\n2 Ember Fox (FDN) 12 *F*\n',
      '"sep=,"\nTotal Qty,Foil Qty,Tradelist Count,Name,Set Code,Set Name,Printing,Paid,Currency,Binder Type,Tags\n3,1,2,Fox,FDN,Dawn,Etched,"1.234,50",EUR,binder,a\n',
    ],
    run: (bytes) => readCollection(source(bytes), lookup),
  },
  'a quick entry': {
    samples: ['1R89 x2 foil', '90* -1', 'hobbit sword x3 want'],
    run: (bytes) => parseEntry(textOf(bytes), (text) => text === '90'),
  },
};
