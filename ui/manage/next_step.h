#pragma once

#include <QWidget>

class QPushButton;

namespace tiffin {
class Client;
}

namespace tiffin::ui {

class Label;

/// A strip that names what a new workspace still lacks, with a button that leads there.
class NextStep : public QWidget {
    Q_OBJECT

public:
    explicit NextStep(const Client& client);

    /// While suppressed it stays hidden, whatever is lacking.
    void setSuppressed(bool suppressed);

signals:
    void sectionAsked(const QString& section);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Lack : std::uint8_t { Nothing, Restaurants, Dishes, Couriers };

    Lack firstLack() const;
    void refresh();

    const Client& m_client;
    Label* m_advice;
    QPushButton* m_button;
    Lack m_shown = Lack::Nothing;
    std::vector<Lack> m_dismissed;
    bool m_suppressed = false;
};

} // namespace tiffin::ui
