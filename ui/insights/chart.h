#pragma once

#include "ui/forms/record_model.h"
#include "ui/insights/reading.h"

namespace tiffin::ui {

/// A place along a chart: an hour, a day, a restaurant.
struct Category {
    /// On the axis.
    QString label;
    /// Under the pointer and in the table, if the label is too short for those.
    QString title;

    const QString& fullName() const { return title.isEmpty() ? label : title; }
    bool operator==(const Category&) const = default;
};

struct Series {
    /// Bars stand side by side, and Stacked ones on each other. A chart has one kind or the other. A Band
    /// reaches from `values` up to `highs`. A Remark is not drawn, but is read out with the rest.
    enum class Shape : std::uint8_t { Bars, Stacked, Line, Dashes, Band, Remark };

    QString name;
    Shape shape = Shape::Bars;
    Tone tone = Tone::Accent;
    /// One for each category. A line breaks where one has no value.
    std::vector<Reading> values;
    std::vector<Reading> highs;
    /// On a scale of its own, at the far side.
    bool secondAxis = false;

    bool isBars() const { return shape == Shape::Bars || shape == Shape::Stacked; }
    /// Its value there, or a band's two.
    QString textAt(std::size_t category) const;
    bool operator==(const Series&) const = default;
};

/// What a chart says, apart from where it is drawn. All of its text is plain.
struct Chart {
    QString title;
    /// How to read it.
    QString note;
    /// Heads the categories in the table: "Day".
    QString categoryName;
    std::vector<Category> categories;
    std::vector<Series> series;
    /// The categories run down the side, which suits long names. For bars only.
    bool sideways = false;

    bool operator==(const Chart&) const = default;
};

/// Whether there is nothing to draw.
bool isBlank(const Chart& chart);

/// Figures in rows, for a screen and for paper.
struct FigureTable {
    QString title;
    std::vector<RecordColumn> columns;
    std::vector<RecordRow> rows;
};

RecordCell cellOf(const Reading& reading);
/// A column that is wide enough for its title and for a figure.
RecordColumn figureColumn(const QString& title, int leastWidth = 84);
/// The chart's own figures. A row's id is the index of its category.
FigureTable tableOf(const Chart& chart);

/// A headline figure.
struct Headline {
    QString caption;
    QString value;
    /// A line under it, such as how it compares.
    QString remark;
    Tone remarkTone = Tone::Neutral;
    /// Its definition, shown under the pointer.
    QString meaning;
    /// Whether a click leads somewhere.
    bool opens = false;

    bool operator==(const Headline&) const = default;
};

} // namespace tiffin::ui
