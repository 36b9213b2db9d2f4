import { Builder, type Offset } from "flatbuffers";
import type { Dialog } from "../game/dialog";
import type { Point } from "../game/point";
import * as wire from "../wire/syncnet";

const { Request } = wire;

/** What a new character looks like. The shard's rules choose the rest. */
export interface Looks {
  name: string;
  female: boolean;
  elf: boolean;
  skinHue: number;
  shirtHue: number;
  pantsHue: number;
  hairHue: number;
}

const shortHair = 0x203b;
const longHair = 0x203c;
const elfHair = 0x2fc0;

/** Encodes requests; syncnet.fbs says what each one does. */
export class Requests {
  constructor(private readonly write: (frame: Uint8Array) => void) {}

  private send(kind: wire.Request, body: (b: Builder) => Offset): void {
    const b = new Builder(64);
    b.finishSizePrefixed(wire.ClientFrame.createClientFrame(b, kind, body(b)));
    this.write(b.asUint8Array());
  }

  hello(): void {
    this.send(Request.Hello, (b) => wire.Hello.createHello(b, wire.Protocol.Version));
  }

  login(account: string, password: string): void {
    this.send(Request.Login, (b) => wire.Login.createLogin(b, b.createString(account), b.createString(password)));
  }

  chooseWorld(index: number): void {
    this.send(Request.ChooseWorld, (b) => wire.ChooseWorld.createChooseWorld(b, index));
  }

  redeem(key: number, account: string): void {
    this.send(Request.Redeem, (b) => wire.Redeem.createRedeem(b, key, b.createString(account)));
  }

  resume(account: string, token: string): void {
    this.send(Request.Resume, (b) => wire.Resume.createResume(b, b.createString(account), b.createString(token)));
  }

  createCharacter(looks: Looks): void {
    this.send(Request.CreateCharacter, (b) => {
      const table = wire.CreateCharacter;
      const name = b.createString(looks.name);
      table.startCreateCharacter(b);
      table.addName(b, name);
      table.addFemale(b, looks.female);
      table.addSkinHue(b, looks.skinHue);
      table.addShirtHue(b, looks.shirtHue);
      table.addPantsHue(b, looks.pantsHue);
      table.addRace(b, looks.elf ? wire.Race.Elf : wire.Race.Human);
      table.addHair(b, looks.elf ? elfHair : looks.female ? longHair : shortHair);
      table.addHairHue(b, looks.hairHue);
      return table.endCreateCharacter(b);
    });
  }

  deleteCharacter(index: number): void {
    this.send(Request.DeleteCharacter, (b) => wire.DeleteCharacter.createDeleteCharacter(b, index));
  }

  play(index: number): void {
    this.send(Request.Play, (b) => wire.Play.createPlay(b, index));
  }

  ping(): void {
    this.send(Request.Ping, (b) => wire.Ping.createPing(b, 0));
  }

  logout(): void {
    this.send(Request.Logout, (b) => wire.Logout.createLogout(b));
  }

  walk(direction: wire.Direction, running: boolean, seq: number): void {
    this.send(Request.Walk, (b) => wire.Walk.createWalk(b, direction, running, seq));
  }

  say(text: string): void {
    this.send(Request.Say, (b) => wire.Say.createSay(b, b.createString(text), wire.SpeechKind.Say, 0));
  }

  complete(text: string): void {
    this.send(Request.Complete, (b) => wire.Complete.createComplete(b, b.createString(text)));
  }

  look(serial: number): void {
    this.send(Request.Look, (b) => wire.Look.createLook(b, serial));
  }

  use(serial: number): void {
    this.send(Request.Use, (b) => wire.Use.createUse(b, serial));
  }

  setWarMode(on: boolean): void {
    this.send(Request.SetWarMode, (b) => wire.SetWarMode.createSetWarMode(b, on));
  }

  attack(serial: number): void {
    this.send(Request.Attack, (b) => wire.Attack.createAttack(b, serial));
  }

  askTerrain(map: number, x: number, y: number): void {
    this.send(Request.AskTerrain, (b) => wire.AskTerrain.createAskTerrain(b, map, x, y));
  }

  lift(serial: number, amount: number): void {
    this.send(Request.Lift, (b) => wire.Lift.createLift(b, serial, amount));
  }

  drop(serial: number, onto: number, x = -1, y = -1): void {
    this.send(Request.Drop, (b) => wire.Drop.createDrop(b, serial, onto, x, y));
  }

  equip(serial: number, wearer: number): void {
    this.send(Request.Equip, (b) => wire.Equip.createEquip(b, serial, wearer));
  }

  answer(dialog: Dialog, button: number): void {
    const checked = dialog.rows.flatMap((row) => row.controls).filter((c) => c.checked).map((c) => c.id);
    const fields = dialog.rows.filter((row) => row.kind === wire.RowKind.Field).flatMap((row) => row.controls);
    this.send(Request.Answer, (b) => {
      const table = wire.Answer;
      const texts = fields.map((field) => wire.FieldText.createFieldText(b, field.id, b.createString(field.text)));
      return table.createAnswer(b, dialog.id, button, table.createCheckedVector(b, checked), table.createTextsVector(b, texts));
    });
  }

  panelAction(panel: string, action: string, args: object = {}): void {
    this.send(Request.PanelAction, (b) => wire.PanelAction.createPanelAction(b, b.createString(panel), b.createString(action), b.createString(JSON.stringify(args))));
  }

  askPaperdoll(serial: number): void {
    this.send(Request.AskPaperdoll, (b) => wire.AskPaperdoll.createAskPaperdoll(b, serial));
  }

  askTooltip(serial: number): void {
    this.send(Request.AskTooltip, (b) => wire.AskTooltip.createAskTooltip(b, serial));
  }

  askMenu(serial: number): void {
    this.send(Request.AskMenu, (b) => wire.AskMenu.createAskMenu(b, serial));
  }

  /** Takes an amount for each ware. With none above 0, it cancels. */
  answerShop(shop: number, amounts: number[]): void {
    const picks = [...amounts.entries()].filter(([, amount]) => amount > 0);
    this.send(Request.AnswerShop, (b) => {
      wire.AnswerShop.startPicksVector(b, picks.length);
      for (const [ware, amount] of picks.toReversed()) wire.ShopPick.createShopPick(b, ware, amount);
      return wire.AnswerShop.createAnswerShop(b, shop, b.endVector());
    });
  }

  acceptTrade(box: number, accepted: boolean): void {
    this.send(Request.AcceptTrade, (b) => wire.AcceptTrade.createAcceptTrade(b, box, accepted));
  }

  cancelTrade(box: number): void {
    this.send(Request.CancelTrade, (b) => wire.CancelTrade.createCancelTrade(b, box));
  }

  pickTarget(cursor: number, serial: number, at?: Point): void {
    this.send(Request.PickTarget, (b) => {
      const table = wire.PickTarget;
      table.startPickTarget(b);
      table.addCursor(b, cursor);
      table.addSerial(b, serial);
      if (at) table.addAt(b, wire.Point.createPoint(b, at.x, at.y, at.z));
      return table.endPickTarget(b);
    });
  }
}
