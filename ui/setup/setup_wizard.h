#pragma once

#include "client/workspace_plan.h"
#include "ui/forms/job.h"

class QPushButton;
class QStackedWidget;

namespace tiffin::ui {

class CityStep;
class EateryList;
class MapChooser;
class SaveStep;
class StepRail;

/// From a city's name to a saved workspace. Nothing is written before its last step.
class SetupWizard : public QWidget {
    Q_OBJECT

public:
    /// Saves a plan, all or nothing. It is called on another thread.
    using Founder = std::function<Result<CityId>(const WorkspacePlan&, const Progress&)>;

    /// `database` is where to save, if that is already known.
    SetupWizard(Founder found, const QString& database, QWidget* parent = nullptr);
    ~SetupWizard() override;

signals:
    void founded(const QString& database, tiffin::CityId city);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Step : std::uint8_t { City, Map, Eateries, Save };

    QWidget* makeBody();
    void goTo(Step step);
    void next();
    void back();
    void takeMap(const std::shared_ptr<const geo::StreetMap>& map);
    void save();
    void nameButtons();
    bool hasEateries() const { return m_plan.map && !m_plan.map->eateries.empty(); }

    Founder m_found;
    WorkspacePlan m_plan;
    Step m_step = Step::City;
    Job m_job;
    StepRail* m_rail;
    Label* m_title;
    Label* m_lead;
    QStackedWidget* m_pages;
    CityStep* m_city;
    MapChooser* m_map;
    EateryList* m_eateries;
    SaveStep* m_save;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace tiffin::ui
