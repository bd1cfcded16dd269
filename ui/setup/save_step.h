#pragma once

#include "client/workspace_plan.h"

#include <QWidget>

namespace tiffin::ui {

class Form;
class Label;
class MapPreview;
class PathField;

/// The wizard's last step: what is about to be made, and where it is saved.
class SaveStep : public QWidget {
    Q_OBJECT

public:
    /// An empty `database` is named after the city.
    explicit SaveStep(const QString& database, QWidget* parent = nullptr);

    void present(const WorkspacePlan& plan);
    QString database() const;
    void complain(const QString& problem);

private:
    void explainPlace();

    Form* m_place;
    PathField* m_file;
    QString m_suggested;
    Label* m_city;
    Label* m_money;
    Label* m_map;
    Label* m_restaurants;
    MapPreview* m_preview;
};

} // namespace tiffin::ui
