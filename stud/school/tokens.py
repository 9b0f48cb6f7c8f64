"""The secrets by which people sign in. Each is random, and only its hash is stored."""

import secrets
import time
from hashlib import sha256
from sqlite3 import Connection

from stud.school.classes import Trainee, trainee_of

SESSION_DAYS = 30
DAY = 86_400


def new_token() -> str:
    return secrets.token_urlsafe(18)  # 144 bits


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def issue_card(db: Connection, trainee: Trainee) -> str:
    """A new card's token. The trainee's other cards stay valid."""
    token = new_token()
    db.execute("INSERT INTO cards (token, trainee_id) VALUES (?, ?)", [hashed(token), trainee.id])
    return token


def newest_card(db: Connection) -> int:
    return int(db.execute("SELECT ifnull(max(id), 0) FROM cards").fetchone()[0])


def cancel_cards(db: Connection, trainee: Trainee, newest: int) -> None:
    """Cancel a trainee's cards up to the `newest`, and so sign out the devices that used them."""
    db.execute("DELETE FROM cards WHERE trainee_id = ? AND id <= ?", [trainee.id, newest])


def holder_of(db: Connection, token: str) -> Trainee | None:
    card = db.execute("SELECT trainee_id FROM cards WHERE token = ?", [hashed(token)]).fetchone()
    return trainee_of(db, card[0]) if card else None


def begin_session(db: Connection) -> str:
    """The token that keeps one browser signed in as the instructor."""
    token, now = new_token(), int(time.time())
    db.execute("DELETE FROM instructor_sessions WHERE expires <= ?", [now])
    db.execute(
        "INSERT INTO instructor_sessions VALUES (?, ?)", [hashed(token), now + SESSION_DAYS * DAY]
    )
    return token


def is_session(db: Connection, token: str) -> bool:
    query = "SELECT 1 FROM instructor_sessions WHERE token = ? AND expires > ?"
    return db.execute(query, [hashed(token), time.time()]).fetchone() is not None


def end_sessions(db: Connection) -> None:
    db.execute("DELETE FROM instructor_sessions")
