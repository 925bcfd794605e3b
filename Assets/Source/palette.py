"""The colours that more than one drawing shares. Every ramp runs from dark to light."""

from pixels import ramp, rgb

INK = rgb(0x1A1024)
NIGHT = rgb(0x0E0B1C)
WHITE = rgb(0xFFFFFF)

STEEL = ramp(0x3A3F5E, 0x7B84A8, 0xBCC5DE, 0xF2F5FF)
LEATHER = ramp(0x8A2E12, 0xCC521A, 0xF67F20, 0xFFAC4C)
GOLD = ramp(0xB86A1C, 0xF5B230, 0xFFE27A)
BLUE = ramp(0x171A45, 0x1E2560, 0x26347E, 0x2D429A, 0x3552B0, 0x4266C4, 0x5C82D6)
RED = ramp(0x7A1A38, 0xC92A45)

# The engine recolours the player's kit by exact match, so nothing else may use these six.
PLAYER_KIT = ramp(0x6E1230, 0xB01C3A, 0xE8323F, 0xFF6B5E)
PLAYER_TRIM = ramp(0xD3C3D2, 0xFFF6EE)
PLAYER_SKIN = ramp(0x4A2420, 0x733A26, 0x9C5735, 0xBC7445)
PLAYER_HAIR = ramp(0x2A1C30, 0x4D3A55)

DEFENDER_KIT = ramp(0x0B4040, 0x11745C, 0x1FAE74, 0x66E09A)
DEFENDER_TRIM = GOLD[1:]
DEFENDER_SKIN = ramp(0x84443E, 0xC67F66, 0xF0B490, 0xFFDAB8)
DEFENDER_HAIR = ramp(0x96351A, 0xDB6428)
