// Sabaki's libraries come without types. These are the parts that the tests use.

declare module "@sabaki/gtp" {
  export interface Command {
    name: string;
    args?: string[];
  }
  export interface Response {
    content: string;
    error: boolean;
  }
  export interface EngineState {
    komi: number;
    boardsize: [number, number];
    history: Command[];
  }
  export class Controller {
    constructor(path: string, args: string[]);
    on(event: "command-sent", listener: (event: { command: Command }) => void): void;
    sendCommand(command: Command, subscriber?: (event: { line: string }) => void): Promise<Response>;
    stop(): Promise<void>;
  }
  export class ControllerStateTracker {
    constructor(controller: Controller);
    state: EngineState;
    sync(state: EngineState): Promise<void>;
  }
}

declare module "@sabaki/sgf" {
  export interface Node {
    data: Record<string, string[] | undefined>;
    children: Node[];
  }
  const sgf: {
    parse(text: string): Node[];
    stringify(roots: Node[]): string;
  };
  export default sgf;
}
