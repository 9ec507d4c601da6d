"""Where things are in the cottage, in centimetres, and what they are painted with."""

from assets.art.kit.camera import Camera

CAMERA = Camera(height=150, horizon=410, yaw=10)
LEFT, RIGHT, FRONT, BACK, CEILING = -260, 275, 120, 380, 266
WINDOW = (-168, -42)
SILL, TRANSOM, LINTEL = 100, 190, 222
DOOR, DOOR_TOP = (26, 106), 200
TABLE, HOB = 80, 88
PEG = (-4, 186, BACK - 7)
BULB = (-40, 206, 292)
FIRE = (219, 68, 296)
"""The middle of the top of the fire door."""

WOOD, DARK_WOOD, OAK, PAINT = "#86593E", "#54382E", "#A47850", "#4C7C74"
