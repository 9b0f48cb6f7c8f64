"""The step that asks whether anything has gone wrong, and then asks for the ruling."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from stud.messages import Message
from stud.training.question import AnswerKind, Cited, ClauseReason, QuestionStep, Scene, answer

PLAY_ON = Message("step.watch.play-on", "Play on")
STOP_THE_PLAY = Message("step.watch.stop", "Stop the play")


@dataclass(frozen=True)
class Sight:
    """Something that the dealer sees or hears, which may be an irregularity."""

    scene: Scene
    story: Sequence[Message]
    why: ClauseReason  # what is right or wrong about it
    irregularity: str | None = None  # its clause
    # The answers to the floor guide's questions on it. The others are answered no.
    facts: Mapping[str, bool] = field(default_factory=dict)


def is_anything_wrong(sight: Sight) -> QuestionStep:
    so = Message("why.play-on", "So nothing is wrong, and play goes on.")
    if sight.irregularity:
        so = Message("why.stop-the-play", "So stop the play, and give a ruling.")
    return QuestionStep(
        prompt=Message("step.watch.prompt", "Is anything wrong at the table?"),
        kind=AnswerKind.OPTION,
        scene=sight.scene,
        story=sight.story,
        options=[PLAY_ON, STOP_THE_PLAY],
        right=[answer(STOP_THE_PLAY if sight.irregularity else PLAY_ON)],
        tempting=[("error-missed", answer(PLAY_ON)), ("false-alarm", answer(STOP_THE_PLAY))],
        reasons=[sight.why, Cited(sight.why.clause, so)],
        clause=sight.why.clause,
    )
