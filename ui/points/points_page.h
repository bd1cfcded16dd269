#pragma once

#include "protocol/points.h"
#include "ui/widgets/refresher.h"

#include <QWidget>

class QLayout;

namespace tiffin::ui {

class Label;
class PeriodPicker;
class Podium;
class PointsFeed;
class RecordTable;

/// A restaurant's balance, how each task has gone, its history, and its place on the boards.
class PointsPage : public QWidget {
    Q_OBJECT

public:
    explicit PointsPage(PointsFeed& feed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFigures();
    QWidget* makeLists();
    QWidget* makeBoard();
    void present();
    void presentTasks();
    void presentHistory();
    void askForBoard();
    void takeBoard(const Result<BoardView>& view);

    PointsFeed& m_feed;
    std::array<Label*, 3> m_figures{};
    Label* m_bestTask;
    Label* m_bestAdvice;
    RecordTable* m_history;
    RecordTable* m_tasks;
    PeriodPicker* m_period;
    Label* m_place;
    Label* m_boardState;
    Podium* m_podium;
    RestaurantId m_boardOf;
    /// Only the answer to the last question is shown.
    int m_questions = 0;
    std::pair<RestaurantId, std::size_t> m_heldWhenAsked;
    Refresher m_refresher;
};

} // namespace tiffin::ui
