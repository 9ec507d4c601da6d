"""Who is in a story."""

from engine.view.play import CompanionView, PlayerView
from engine.view.stage import SpriteView


def members_of(view: PlayerView) -> tuple[CompanionView, ...]:
    """A story without company lists nobody, so its lead is made up from the view, and has no id."""
    if view.company:
        return view.company
    unseen = SpriteView(character="", layers=(), blinking={}, talking={})
    lead = CompanionView(
        id="",
        name=view.lead,
        called=view.lead,
        pack="",
        present=True,
        can_come=False,
        can_leave=False,
        sprite=next((each for each in view.stage.sprites if each.character == view.lead_id), unseen),
        relationship=view.relationship,
        feeling=view.feeling,
        fond_of={},
    )
    return (lead,)
