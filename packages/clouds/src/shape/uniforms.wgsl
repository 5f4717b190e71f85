// The weather's decks, as this frame's passes see them. A pass takes them in turn, all its threads together.

#import { termsShader } from "@welkin/weather"
#import { cloudscapeStruct, deckStruct, DECK_LIMITS } from "./structs.ts"

var<uniform> cloudscape: Cloudscape;
var<uniform> decks: array<Deck, MOST_DECKS + 1>;
var<uniform> deckTerms: array<LayerTerms, MOST_DECKS + 1>;

// The one whose turn it is.
var<private> deckIndex: i32;

fn deck() -> Deck {
  return decks[deckIndex];
}

fn terms() -> LayerTerms {
  return deckTerms[deckIndex];
}
