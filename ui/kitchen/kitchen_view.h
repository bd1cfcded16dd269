#pragma once

#include "ui/restaurant/restaurant_screen.h"

namespace tiffin::ui {

/// A kitchen's screen: each station's tickets in large type, for touch and a bump bar.
class KitchenView : public RestaurantScreen {
    Q_OBJECT

public:
    /// `simulation` is null on a real workspace.
    KitchenView(Client& client, SimulationControls* simulation, Selection& selection,
                QWidget* parent = nullptr);

protected:
    void startAfresh() override;
    void present(const Restaurant& restaurant) override;
    bool event(QEvent* event) override;

private:
    struct Post {
        CardColumn* column = nullptr;
        QPushButton* takeNext = nullptr;
    };

    const Post& postOf(const Station& station);
    void presentStation(const Station& station, std::vector<const Ticket*> queue);
    void presentPass();
    CardContent describe(const Ticket& ticket);
    template <Message M>
    CardAction actionFor(const Ticket& ticket, CardAction action);

    /// What a key does when no card has taken it; empty if nothing.
    std::function<void()> effectOf(const QKeyEvent& key);
    void askStation();
    /// None shows them all.
    void showStation(std::optional<StationId> station);
    void takeNext();
    void toggleFullScreen();

    std::map<StationId, Post> m_posts;
    CardColumn* m_pass;
    std::optional<StationId> m_only;
    QPushButton* m_stations;
    QPushButton* m_fullScreen;
};

} // namespace tiffin::ui
