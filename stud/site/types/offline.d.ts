// The copy of the site that a device keeps: the lists that offline.py writes, and the messages
// between a page and the service worker.

/** The digest of each file, by its path from the site's root. */
type FileDigests = Dict<string>;

/** `offline.json` at the site's root. It changes whenever any file of the site does. */
interface Published {
  /** A digest of the rest. */
  version: string;
  /** Changes only when staff must be told: with the rules, or the name of their edition. */
  edition: string;
  /** Whether each language has `changes.html`. */
  changes: boolean;
  /** The front page, and what it loads. */
  files: FileDigests;
  /** For each language: the digest of its own `offline.json`, and the size of its files. */
  languages: Dict<{ digest: string; bytes: number }>;
}

/** All the files of some languages, from one version of the site. */
interface WholeCopy {
  version: string;
  edition: string;
  languages: string[];
  files: FileDigests;
}

interface CopyState {
  /** The languages to keep. */
  wanted: string[];
  copy: WholeCopy | null;
  /** Pages that are open, and must go on with other files than those of `copy`. */
  pinned: { pages: string[]; files: FileDigests }[];
  /** What the host last said, and when. */
  published: Published | null;
  checkedAt: number;
}

/** How the host last answered: with its list, with something else, or not at all. */
type HostAnswer = "list" | "other" | "none";

/** What a page asks of the worker. Each request but `remove` also checks for a new version. */
interface CopyRequest {
  save?: string;
  remove?: boolean;
}

interface CopyStatus {
  copy: Omit<WholeCopy, "files"> | null;
  published: Published | null;
  checkedAt: number;
  answer: HostAnswer | null;
  /** The share of a running download that is done. */
  progress: number | null;
  /** Why the last download stopped short. */
  stopped: "no-room" | "interrupted" | null;
  /** The page was opened from the copy, since the worker last started. */
  fromCopy: boolean;
  /** The page stands in for one that could not be fetched. */
  diverted: boolean;
  /** This address no longer has a site that keeps a copy. */
  retired: boolean;
}

// What the worker uses of its own scope. TypeScript's library for that clashes with the DOM's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: CopyRequest };
  fetch: LastingEvent & {
    request: Request;
    clientId: string;
    resultingClientId: string;
    respondWith(response: Promise<Response>): void;
  };
}
interface OpenPage {
  id: string;
  url: string;
  postMessage(status: CopyStatus): void;
}
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<OpenPage | undefined>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<OpenPage[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Kind extends keyof WorkerEvents>(
    kind: Kind,
    listener: (event: WorkerEvents[Kind]) => void,
  ): void;
}
declare function importScripts(...addresses: string[]): void;

interface Navigator {
  connection?: { saveData?: boolean };
}
