#pragma once

#include "ui/widgets/chip.h"

namespace tiffin::ui {

/// A paragraph of a card. It wraps and is never cut short, since the end of a note may be the allergy.
struct CardLine {
    enum class Kind : unsigned char { Dish, Options, Note, Allergens };

    Kind kind = Kind::Dish;
    QString text;
    /// For a dish.
    int quantity = 0;
    bool done = false;

    bool operator==(const CardLine&) const = default;
};

/// One line at a card's foot: what it is about, and at the far end its value.
struct CardFact {
    Icon icon = Icon::Info;
    QString text;
    QString value;
    Tone tone = Tone::Neutral;

    bool operator==(const CardFact&) const = default;
};

/// All that a card says.
struct CardFace {
    QString title;
    QString subtitle;
    /// A solid flag that takes the subtitle's place.
    QString flag;
    /// Its tone colours the card's head.
    Chip timer;
    /// The share of its time that has gone.
    std::optional<double> progress;
    std::vector<CardLine> lines;
    std::vector<CardFact> facts;
    bool struck = false;
    bool selected = false;

    bool operator==(const CardFace&) const = default;

    /// Everything in reading order, for a screen reader.
    QString spoken() const;
};

/// The sizes of a card's parts, which all follow from the size of its type in pixels.
struct CardMetrics {
    static constexpr double radius = 8;
    int em = 13;

    int of(double ems) const { return qRound(em * ems); }
    int padding() const { return of(0.75); }
    int buttonHeight() const { return of(2.5); }
};

int faceHeight(const CardFace& face, int width, CardMetrics metrics);
/// The head and the lines go at the top of `box`, and the facts at its bottom.
void paintFace(QPainter& painter, const QRect& box, const CardFace& face, CardMetrics metrics);

} // namespace tiffin::ui
