"""Filling Memories by play, and looking into them."""

from support.pilgrim import pack, stacked, take_turn


def watched(game, memories):
    memories.remember(game)
    game.subscribe(lambda _: memories.remember(game))
    return game


def walked(memories, turns, *first, size=12):
    game = watched(stacked(pack(size, *first)), memories)
    for _ in range(turns):
        take_turn(game)
    return game


def titles(memories):
    return [card.title for card in memories.cards.values()]


def outcomes(memories):
    card = next(iter(memories.cards.values()))
    return [[line.text for line in outcome] for outcome in card.outcomes]
