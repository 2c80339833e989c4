# Colours a map so that no two neighbours match.
def colour_map(borders, colours):
    regions = list(borders)
    painted = {}

    def is_free(region, colour):
        near = borders[region]
        return all(painted.get(n) != colour for n in near)

    def paint(i):
        if i == len(regions):
            return True
        region = regions[i]
        for colour in colours:
            if is_free(region, colour):
                painted[region] = colour  # choose
                if paint(i + 1):  # explore
                    return True
                del painted[region]  # unchoose
        return False

    return painted if paint(0) else None
