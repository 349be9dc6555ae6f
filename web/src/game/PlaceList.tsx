import type { Color } from "../api/types";
import { ColorChip } from "../ui/ColorChip";
import { placeWords as words } from "../words/game";
import type { Place } from "./places";
import "./places.css";

/** Between two colours the result says it all. */
export function PlaceList({ places, nameOf }: { places: readonly Place[]; nameOf: (color: Color) => string }) {
  if (places.length <= 2) return null;
  return (
    <ol class="plain-list place-list" aria-label={words.places}>
      {places.map((place) => (
        <li key={place.color}>
          <ColorChip color={place.color} named /> <bdi>{nameOf(place.color)}</bdi> <strong>{words.place(place)}</strong>
        </li>
      ))}
    </ol>
  );
}
