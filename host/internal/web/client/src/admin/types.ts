// The parts of the API's answers that several pages use. /openapi.json describes them in full.

export interface Position {
  x: number;
  y: number;
  map: number;
}

export interface Actor extends Position {
  serial: number;
  name: string;
  template: string;
  hits: number;
  max_hits: number;
  notoriety: number;
  dead: boolean;
}
