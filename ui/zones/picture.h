#pragma once

#include "ui/map/camera.h"
#include "ui/widgets/chip.h"

namespace tiffin::ui {

using PlaneLines = std::vector<std::vector<geo::Point>>;

/// Ground that an odd number of its rings surround.
struct Patch {
    PlaneLines rings;
    Tone tone = Tone::Neutral;
    /// How opaque it is, and how many pixels wide its edge.
    double fill = 0;
    double edge = 0;
    bool hatched = false;
    Qt::PenStyle dashes = Qt::SolidLine;

    bool operator==(const Patch&) const = default;
};

struct Stroke {
    PlaneLines lines;
    Tone tone = Tone::Neutral;
    double width = 2;
    Qt::PenStyle dashes = Qt::SolidLine;
    /// On a band of the background's colour, which hides the street beneath.
    bool cased = false;

    bool operator==(const Stroke&) const = default;
};

/// Words at a point. One that would cover an earlier one is left out.
struct Inscription {
    geo::Point point;
    Chip chip;
    /// Only the words, small and with no icon.
    bool bare = false;
    /// It is left out when the map shows more metres to a pixel.
    double farthest = 1e9;
    /// Pixels from the point, to clear a marker there.
    int lift = 0;

    bool operator==(const Inscription&) const = default;
};

/// What a layer shows, as a value on the city's plane.
struct Picture {
    std::vector<Patch> patches;
    std::vector<Stroke> strokes;
    std::vector<Inscription> inscriptions;

    bool isEmpty() const { return patches.empty() && strokes.empty() && inscriptions.empty(); }
    void add(const Picture& other);
    bool operator==(const Picture&) const = default;
};

/// Its patches and strokes.
void paintPicture(QPainter& painter, const Picture& picture, const map::Camera& camera,
                  const Theme& colours = theme());
/// Around all their points, of which there is at least one.
geo::Box boxAround(const PlaneLines& lines);

} // namespace tiffin::ui
