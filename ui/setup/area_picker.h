#pragma once

#include "formats/osm_survey.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace tiffin::ui {

class RecordTable;

/// Which part of an extract to keep: all of it, or what lies around one of its towns.
class AreaPicker : public QWidget {
    Q_OBJECT

public:
    explicit AreaPicker(QWidget* parent = nullptr);

    /// Chooses the whole of a small file, and in a larger one the town called `city`, if there is one.
    void setSurvey(formats::OsmSurvey survey, const QString& city);
    bool hasChoice() const;
    /// None is the whole file.
    std::optional<formats::MapArea> area() const;

private:
    void list();
    std::vector<const formats::Settlement*> matching() const;
    std::int64_t idOf(const formats::Settlement* place) const { return place - m_survey.settlements.data(); }

    formats::OsmSurvey m_survey;
    QString m_city;
    RecordTable* m_places;
    QLineEdit* m_search;
    QSpinBox* m_radius;
};

} // namespace tiffin::ui
