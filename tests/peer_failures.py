"""Faults that players have met in products like this one. `pytest -m peer_failure` runs their tests."""

KINDS = {
    "failed_read": "What cannot be read just now is taken for empty, and then written over.",
    "damaged_save": "A crash or a ruined file starts the game afresh, or pushes out the good backups.",
    "late_work": "Work that began in one story or branch lands in another.",
    "round_trip": "Something that was saved comes back in a form that cannot be played or saved again.",
    "names_as_keys": "Two things whose names look alike share a file or an allowance.",
    "inherited_state": "A turn that is told again starts from what the discarded one did.",
    "discarded_memories": "She remembers what was told again or edited away.",
    "stale_panels": "After going back, a panel still shows what came later.",
    "model_dice": "The model's own rolls count, or one turn rolls twice.",
    "stuck_input": "The player cannot type after some success, failure or restart.",
    "input_method": "The Enter that confirms a composition also sends the line.",
    "lore_keys": "A key never matches in Chinese, or matches inside an English word.",
    "sloppy_cards": "A card is refused over a harmless slip in its fields.",
    "names_as_paths": "A name that no file may have breaks an import, a renaming or an export.",
    "leaked_reasoning": "A model's reasoning is shown, spoken or remembered.",
    "split_streams": "A reply that is cut inside an event or a character hangs, or is garbled.",
    "shared_credentials": "A key travels in a shared file, or a shared file says where a key is sent.",
    "wrong_clock": "She has the hour wrong for the player's zone, or a night belongs to two days.",
    "nested_quotes": "The words of a quotation inside another are not spoken.",
    "text_encodings": "A book that is not in UTF-8 is imported as nonsense.",
}
