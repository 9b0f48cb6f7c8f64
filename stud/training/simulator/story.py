"""Turning the events and steps of a whole hand into the steps of one question."""

from collections.abc import Iterable
from dataclasses import replace

from stud.engine.events import Event
from stud.messages import Message
from stud.training.question import QuestionStep

StepOrEvent = QuestionStep | Event | Message


def with_stories(happenings: Iterable[StepOrEvent]) -> list[QuestionStep]:
    """The steps, each with the events since the step before it as its story."""
    steps: list[QuestionStep] = []
    since: list[Event | Message] = []
    for happening in happenings:
        if isinstance(happening, Event | Message):
            since.append(happening)
        else:
            steps.append(replace(happening, story=[*since, *happening.story]))
            since = []
    return steps
