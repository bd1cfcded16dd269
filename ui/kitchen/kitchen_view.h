#pragma once

#include "ui/kitchen/kitchen_sounds.h"
#include "ui/restaurant/restaurant_screen.h"

namespace tiffin::ui {

class BumpBar;
class PrinterNotice;
class SideRail;
class TicketBoard;

/// A kitchen's screen, for one station, for all, or for the expo: large type, for touch and a bump bar.
class KitchenView : public RestaurantScreen {
    Q_OBJECT

public:
    /// `simulation` is null on a real workspace.
    KitchenView(Client& client, SimulationControls* simulation, Selection& selection,
                QWidget* parent = nullptr);

    /// Shows it, and remembers it for the next start.
    void showPost(KitchenPost post);

protected:
    void startAfresh() override;
    void present(const Restaurant& restaurant) override;
    void showEvent(QShowEvent* event) override;

private:
    void addKeys();
    void addTools();
    QPushButton* toolFor(QAction* action, Icon icon, bool worded);
    void refreshSoon(const Event& event);
    void presentLoad(std::span<const TicketCard> queue);
    void presentTools();
    EmptyState emptyState() const;

    std::vector<KitchenPost> posts() const;
    QString nameOf(KitchenPost post) const;
    void askPost();
    void nextPost();
    void askMore();
    void popUpAtEnd(QMenu& menu);

    void addSupplyKeys();
    static QString pauseWords(bool paused);
    void togglePause();
    void askSoldOut();
    void sellOut(const SellOut& change);

    void take(const TicketCard& card, CookStep step, std::optional<TicketId> line);
    void acknowledge(const TicketCard& card, const std::vector<TicketId>& tickets);
    template <Message M>
    void sendFor(const CardKey& card, M command, std::function<void()> done = {});
    void recall();
    void takeNext();
    void print(bool asPdf);
    void setStartsAtLogin(bool starts);

    bool m_remembers;
    KitchenPost m_post;
    /// Whether `m_post` has been looked up for the restaurant on show.
    bool m_placed = false;
    bool m_refreshDue = false;
    /// What was last bumped or packed here, the latest last.
    std::vector<std::vector<TicketId>> m_bumps;
    KitchenNews m_news;
    Chime* m_chime;
    TicketBoard* m_tickets;
    SideRail* m_rail;
    BumpBar* m_bar;
    PrinterNotice* m_printers;
    QPushButton* m_posts;
    Label* m_load;
    QAction* m_allDay = nullptr;
    QAction* m_finished = nullptr;
    QAction* m_takeNext = nullptr;
    QAction* m_mute = nullptr;
    QAction* m_fullScreen = nullptr;
    QAction* m_atLogin = nullptr;
    QAction* m_pause = nullptr;
    QList<QAction*> m_more;
};

} // namespace tiffin::ui
