/** Plays the server's events back at a person's pace, then shows the view that they lead to. */

import { SEATS, seatAfter } from "../../lib/game.js";
import { Pacer, paced } from "./pace.js";
import { dealtScene, NO_MOVE, sceneAfter } from "./scene.js";

/** @import {DealtView, TableEvent} from "../../lib/types.js" */
/** @import {Scene} from "./scene.js" */

/** In milliseconds, at normal pace. */
const PAUSE = { cut: 1700, packet: 85, cayenne: 1100, call: 900, play: 600, trick: 1150, rush: 90 };
const PACKETS = [4, 4, 5];
/** Further behind than this, the page jumps to the present. */
const MOST_PLAYS_BEHIND = 12;
/** Time for a finger that is on its way to stop, at any pace. */
const SURPRISE_MS = 1000;

/**
 * @typedef {object} Stage
 * @property {import("../felt/felt.js").Felt} felt
 * @property {(scene: Scene) => void} draw
 * @property {(event: TableEvent, scene: Scene) => Promise<void>} shown
 * @property {(events: TableEvent[], scene: Scene) => Promise<void>} jumped
 * @property {(view: DealtView) => void} caughtUp
 */

export class Playback {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {DealtView[]} */
  #queue = [];
  #running = false;
  #rushing = false;
  #pacer = new Pacer();
  /** @type {Promise<unknown> | null} */
  #surprise = null;
  #stage;
  #signal;

  /**
   * @param {Stage} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.#stage = stage;
    this.#signal = signal;
  }

  /** @param {DealtView} view */
  async receive(view) {
    this.#queue.push(view);
    if (isUndone(view)) this.hurry();
    if (this.#running) return;
    this.#running = true;
    try {
      if (this.#surprise) await this.#surprise;
      while (this.#queue.length && !this.#signal.aborted) await this.#catchUp();
    } finally {
      this.#running = false;
    }
  }

  /** @param {DealtView} view Not the one that the player was choosing at, so it takes no tap yet. */
  surprise(view) {
    this.#stage.draw({ ...view, ...NO_MOVE });
    this.#surprise = new Promise((over) => setTimeout(over, SURPRISE_MS));
  }

  hurry() {
    this.#pacer.hurry();
  }

  async #catchUp() {
    const views = this.#queue.splice(0);
    const goal = { ...views[views.length - 1], events: views.flatMap((view) => view.events) };
    if (this.#canReplay(goal)) {
      for (const [place, event] of goal.events.entries()) {
        if (this.#signal.aborted || this.#queue.some(isUndone)) {
          this.#queue.unshift({ ...goal, events: goal.events.slice(place) });
          return;
        }
        await this.#replay(event, goal);
      }
      this.#draw(goal);
    } else {
      this.#rushing = false;
      this.#draw(goal);
      await this.#stage.jumped(goal.events, goal);
    }
    if (!this.#queue.length && !this.#signal.aborted) this.#stage.caughtUp(goal);
  }

  /** @param {DealtView} goal */
  #canReplay(goal) {
    const { events } = goal;
    const skipped = events.find(({ type }) => type === "skip")?.version;
    const plays = events.filter(({ type, version }) => type === "play" && version !== skipped);
    return (
      (this.#scene || events[0]?.type === "deal") &&
      !isUndone(goal) &&
      plays.length <= MOST_PLAYS_BEHIND &&
      events.filter(({ type }) => type === "deal").length <= 1
    );
  }

  /** @param {Scene} scene */
  #draw(scene) {
    this.#scene = scene;
    if (!this.#signal.aborted) this.#stage.draw(scene);
  }

  /**
   * @param {TableEvent} event
   * @param {DealtView} goal
   */
  async #replay(event, goal) {
    if (event.type === "deal") await this.#deal(dealtScene(event, goal));
    else if (this.#scene) await this.#advance(this.#scene, event, goal);
    this.#pacer.beat();
    if (this.#scene && !this.#signal.aborted) await this.#stage.shown(event, this.#scene);
  }

  /**
   * @param {Scene} scene
   * @param {TableEvent} event
   * @param {DealtView} goal
   */
  async #advance(scene, event, goal) {
    const { felt } = this.#stage;
    const draw = () => this.#draw(sceneAfter(scene, event, goal));
    if (event.type === "skip" || event.type === "scored") this.#rushing = event.type === "skip";
    if (event.type === "call" || event.type === "play") {
      if (this.#rushing) await this.#pacer.pause(PAUSE.rush);
      else if (event.seat !== scene.seat) {
        const isLead = !scene.deal.last_trick && !scene.deal.trick.length;
        await this.#pacer.pause(isLead ? PAUSE.call : PAUSE.play);
      }
    } else if (event.type === "trick" && paced(PAUSE.trick)) {
      // Whoever leads next need not wait for the trick to be gathered.
      const { legal, version } = event === goal.events.at(-1) ? goal : scene;
      this.#draw({ ...scene, legal, version, taker: event.winner });
      await this.#pacer.pause(this.#rushing ? PAUSE.rush : PAUSE.trick);
      await felt.gather(event.winner);
    }
    if (event.type === "play") felt.play(event.seat, event.card, draw);
    else draw();
  }

  /**
   * The cut for dealer, the packets, and the cut for the cayenne.
   * @param {Scene} dealt
   */
  async #deal(dealt) {
    const { deal, hand, cuts, seat: own } = dealt;
    const held = { N: 0, E: 0, S: 0, W: 0 };
    /** @type {(phase: Scene["phase"], pause: number) => Promise<void>} */
    const show = (phase, pause) => {
      // Every fifth card, round and round: the hand would otherwise arrive already sorted.
      const soFar = hand.filter((_, place) => own && (place * 5) % hand.length < held[own]);
      this.#draw({ ...dealt, phase, turn: null, hand: soFar, deal: { ...deal, held } });
      this.#pacer.beat();
      return this.#pacer.pause(pause);
    };
    if (paced(PAUSE.cayenne)) {
      if (cuts.dealer) await show("cutting", PAUSE.cut);
      for (const size of PACKETS) {
        for (const seat of SEATS.map((_, steps) => seatAfter(deal.dealer, steps + 1))) {
          await show("dealing", PAUSE.packet);
          this.#stage.felt.dealPacket(deal.dealer, seat);
          held[seat] += size;
        }
      }
      await show("cayenne", PAUSE.cayenne);
    }
    this.#draw(dealt);
  }
}

/** @param {DealtView} view */
const isUndone = (view) => view.events.some(({ type }) => type === "undo");
