-- Times are seconds since 1970, days are ISO dates, and a token is stored only as its SHA-256.
-- Ids are never reused, so that a page left open cannot act on somebody else's record.

CREATE TABLE school (id TEXT NOT NULL);
INSERT INTO school VALUES (lower(hex(randomblob(6))));

CREATE TABLE instructor_sessions (token TEXT PRIMARY KEY, expires INTEGER NOT NULL);

CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);

CREATE TABLE trainees (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    log_name TEXT NOT NULL  -- under which a browser keeps this trainee's progress
);
CREATE INDEX trainees_of_a_class ON trainees (class_id);

CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE
);
CREATE INDEX cards_of_a_trainee ON cards (trainee_id);

-- The progress log. `body` is the entry as the browser wrote it, and the columns after it repeat
-- what the instructor's pages count.
CREATE TABLE entries (
    trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
    serial INTEGER NOT NULL,  -- the order of arrival, from 1
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    skill TEXT,
    level INTEGER,
    rules TEXT,
    is_right INTEGER,
    seconds REAL,
    mark INTEGER,
    pace REAL,
    UNIQUE (trainee_id, serial),
    UNIQUE (trainee_id, id)
);
CREATE INDEX answers_in_order ON entries (trainee_id, skill, level, at, id, rules, seconds, mark, pace)
    WHERE kind = 'answer';
CREATE INDEX wrong_answers ON entries (trainee_id, skill, at) WHERE is_right = 0;
CREATE INDEX changes_read ON entries (trainee_id) WHERE kind = 'changes';

-- Each version of each drill's file of questions that the site has had, packed with zlib.
CREATE TABLE drills (
    skill TEXT NOT NULL,
    rules TEXT NOT NULL,  -- the skill's digest
    language TEXT NOT NULL,
    hash TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (skill, rules, language, hash)
);

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    trainee_id INTEGER REFERENCES trainees ON DELETE CASCADE,  -- null for the whole class
    skill TEXT NOT NULL,
    level INTEGER NOT NULL,
    due TEXT NOT NULL
);
CREATE UNIQUE INDEX one_assignment ON assignments (class_id, ifnull(trainee_id, 0), skill, level);

CREATE TABLE exams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    skills TEXT NOT NULL,  -- with spaces between them
    questions INTEGER NOT NULL,
    minutes INTEGER NOT NULL,
    pass_mark INTEGER NOT NULL,  -- in hundredths of a percent
    state TEXT NOT NULL CHECK (state IN ('closed', 'open', 'released'))
);

CREATE TABLE sittings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam_id INTEGER NOT NULL REFERENCES exams,
    trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
    edition TEXT NOT NULL,  -- the rules that it was sat under: JSON, a line for each language
    started INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    extra_minutes INTEGER NOT NULL DEFAULT 0,
    finished INTEGER,  -- when the last question was answered
    UNIQUE (trainee_id, exam_id)
);

CREATE TABLE sitting_questions (
    sitting_id INTEGER NOT NULL REFERENCES sittings ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- from 1
    skill TEXT NOT NULL,
    given TEXT NOT NULL DEFAULT '[]',  -- JSON: the answer to each step so far
    mark INTEGER,  -- 1 or 0, once it is answered or skipped
    data BLOB NOT NULL,  -- the question in each language: JSON, packed with zlib
    PRIMARY KEY (sitting_id, number)
);

CREATE TABLE table_tests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    passed INTEGER NOT NULL,
    instructor TEXT NOT NULL,
    note TEXT NOT NULL,
    edition TEXT NOT NULL
);
