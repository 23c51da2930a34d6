/** The baize: the four seats, what lies between them, and the player's hand. */

import { callLabel, cardBack, cardFace } from "../../cards/card.js";
import { trickCards } from "../../cards/layouts.js";
import { seatPlate } from "../../cards/seat.js";
import { h, patch } from "../../lib/dom.js";
import { placeOf, SEATS } from "../../lib/game.js";
import { t } from "../../lib/i18n.js";
import { prompt } from "../narration/words.js";
import { flyIn, flyOut, isStill } from "../playback/motion.js";
import { declaration } from "./declaration.js";
import { ending } from "./ending.js";
import { Fan } from "./fan.js";
import { moveFocus } from "./keys.js";
import { piles } from "./piles.js";

/** @import {Seat, Ticket} from "#api" */
/** @import {Card} from "../../lib/game.js" */
/** @import {Moves} from "../live/moves.js" */
/** @import {Scene} from "../playback/scene.js" */

export class Felt {
  #seats = Object.fromEntries(SEATS.map((seat) => [seat, h("div", { class: "seat" })]));
  #centre = h("div", { class: "centre" });
  #piles = h("div", { class: "piles" });
  #prompt = h("p", { class: "prompt" });
  #ticket;
  #moves;
  #fan;
  notices = h("div", { class: "notices", role: "status" });

  /**
   * @param {Ticket} ticket
   * @param {Moves} moves
   */
  constructor(ticket, moves) {
    this.#ticket = ticket;
    this.#moves = moves;
    this.#fan = new Fan(moves);
    this.element = h(
      "div",
      { class: "felt baize", onkeydown: moveFocus },
      Object.values(this.#seats),
      this.#piles,
      this.#centre,
      this.notices,
      this.#prompt,
      this.#fan.element,
      h("div", { class: "toasts", role: "status" }),
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    const viewer = scene.seat ?? "S";
    for (const seat of SEATS) {
      this.#seats[seat].dataset.place = placeOf(seat, viewer);
      patch(this.#seats[seat], seatParts(seat, scene));
    }
    const isOver = scene.status === "over";
    const panel = isOver
      ? ending(this.#ticket, scene)
      : scene.choices.length > 0 && declaration(scene, this.#moves);
    this.element.toggleAttribute("data-panel", Boolean(panel));
    this.element.toggleAttribute("data-own-turn", scene.legal.length > 0);
    patch(this.#piles, isOver ? null : piles(scene));
    patch(this.#centre, panel || cardsInCentre(scene, viewer));
    patch(this.#prompt, this.#moves.prompt ?? prompt(scene));
    this.#fan.element.hidden = !scene.seat || isOver;
    this.#fan.draw(scene);
  }

  /**
   * Move a card from its player to the trick, where `draw` puts it.
   * @param {Seat} seat
   * @param {Card} card
   * @param {() => void} draw
   */
  play(seat, card, draw) {
    const origin =
      !isStill() && (this.#fan.buttonOf(card)?.getBoundingClientRect() ?? this.#box(seat));
    draw();
    const played = this.#centre.querySelector(`[data-card="${card}"]`);
    if (origin && played) flyIn(played, origin);
  }

  /** @param {Seat} winner */
  async gather(winner) {
    if (isStill()) return;
    const cards = [...this.#centre.querySelectorAll(".card")];
    await Promise.all(cards.map((card) => flyOut(card, this.#box(winner))));
  }

  /**
   * @param {Seat} dealer
   * @param {Seat} seat
   */
  async dealPacket(dealer, seat) {
    if (isStill()) return;
    const packet = h("div", { class: "packet" }, cardBack());
    this.element.append(packet);
    await flyOut(packet, this.#box(seat), seat === dealer ? undefined : this.#box(dealer));
    packet.remove();
  }

  /** @param {Seat} seat */
  #box(seat) {
    return this.#seats[seat].getBoundingClientRect();
  }
}

/**
 * @param {Seat} seat
 * @param {Scene} scene
 */
function seatParts(seat, scene) {
  const { deal, turn, taker } = scene;
  const own = seat === scene.seat;
  const isOver = scene.status === "over";
  const count = isOver ? 0 : deal.held[seat];
  const backs = Array.from({ length: count }, (_, place) =>
    h("span", { "--offset": place - (count - 1) / 2 }, cardBack()),
  );
  const call = callShown(seat, scene);
  const dealer = seat === deal.dealer && !isOver;
  return [
    !own &&
      h("div", { class: "backs", role: "img", "aria-label": t("at_table.held", { count }) }, backs),
    seatPlate(seat, scene.seats, { own, dealer, turn: seat === (taker ?? turn) }),
    call && !own && h("p", { class: "bubble on-ivory" }, callLabel(call)),
  ];
}

/**
 * Calls stay beside those who made them until the first trick is over.
 * @param {Seat} seat
 * @param {Scene} scene
 */
function callShown(seat, { deal }) {
  if (deal.last_trick) return null;
  if (seat === deal.declarer) return deal.contract;
  return seat === deal.dealer ? "bridge" : null;
}

/**
 * @param {Scene} scene
 * @param {Seat} viewer
 */
function cardsInCentre({ phase, cuts, deal, taker }, viewer) {
  const cut = cuts.dealer;
  if (phase === "cutting" && cut) {
    const cards = SEATS.map((seat) => ({ seat, card: cut[seat] }));
    return trickCards(cards, viewer, deal.dealer);
  }
  if (phase === "cayenne") return h("div", { class: "cut" }, cardFace(cuts.cayenne));
  return trickCards(deal.trick, viewer, taker);
}
