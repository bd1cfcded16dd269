#pragma once

#include "client/client.h"
#include "protocol/points.h"
#include "ui/forms/page.h"

class QComboBox;

namespace tiffin::ui {

class ListPanel;
class PeriodPicker;
class Podium;

/// Whole leaderboards for operations staff, and the way to the tasks' values.
class BoardsPage : public FormPage {
    Q_OBJECT

public:
    explicit BoardsPage(Client& client, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    template <Message M, class Callback>
    void askForAll(M query, typename M::Reply sofar, Callback done);
    void askForBoards();
    void takeBoards(std::vector<BoardHead> boards);
    void askForRows();
    void takeRows(const std::vector<BoardRow>& rows);

    Client& m_client;
    QComboBox* m_zones;
    PeriodPicker* m_period;
    Podium* m_podium;
    ListPanel* m_list;
    std::vector<BoardHead> m_boards;
    /// The zone that the user chose, which stays chosen from one period to the next.
    std::optional<ZoneId> m_zone;
    /// Only the answer to the last question is shown.
    int m_questions = 0;
};

} // namespace tiffin::ui
