#pragma once

#include "formats/osm.h"
#include "protocol/catalog.h"

#include <QWidget>

#include <memory>

namespace tiffin::ui {

class AreaPicker;
class Form;
class Job;
class PathField;

/// Says where to get a street map, takes its file and an area, and reads it.
class MapChooser : public QWidget {
    Q_OBJECT

public:
    /// Its reading runs as `job`.
    explicit MapChooser(Job& job, QWidget* parent = nullptr);

    void setCity(const City& city);
    bool hasFile() const;
    /// Reads the chosen map and emits `loaded`, or shows what stands in the way. A region's file that has
    /// not been looked at yet stops at its list of towns.
    void load();

signals:
    void fileChanged();
    void loaded(const std::shared_ptr<const tiffin::geo::StreetMap>& map);

private:
    void survey();
    void read();
    void complain(const Error& error);

    Job& m_job;
    City m_city;
    Form* m_form;
    PathField* m_file;
    AreaPicker* m_area;
    /// The file that is being looked at, or whose towns are listed.
    QString m_surveyed;
    bool m_loadAsked = false;
    std::shared_ptr<const geo::StreetMap> m_map;
    std::optional<formats::MapArea> m_areaOfMap;
};

} // namespace tiffin::ui
