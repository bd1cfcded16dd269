#pragma once

#include "ui/restaurant/card_face.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Card;

struct CardAction {
    /// Untranslated, and unique on its card.
    QString name;
    QString text;
    Qt::Key key = Qt::Key_unknown;
    /// Enter does the Primary one.
    Variant variant = Variant::Plain;
    std::function<void(Card&)> run;
    /// Shown instead of the text, which becomes the tooltip.
    std::optional<Icon> icon;
};

struct CardContent {
    /// The id of the order or ticket.
    std::int64_t id = 0;
    CardFace face;
    std::vector<CardAction> actions;
    /// These have a key but no button.
    std::vector<CardAction> keys;
    /// Its buttons are shown disabled, and its keys do nothing.
    bool locked = false;
};

/// An order or a ticket, with its buttons.
///
/// A finger that was already on its way cannot follow a change, so a card that has just moved or changed its
/// buttons ignores taps for a moment.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent);

    std::int64_t id() const { return m_content.id; }
    const CardFace& face() const { return m_content.face; }
    void setContent(CardContent content);

    /// Sets the size of type, and gives the height that the card then needs at this width.
    int fit(int width, CardMetrics metrics);
    /// Glides there, if it is already on show somewhere else.
    void moveTo(const QRect& place);
    void jumpTo(const QRect& place);
    const QRect& place() const { return m_place; }

    void ignoreTapsBriefly();
    void ignoreKeysBriefly();
    /// Ends a glide, and takes taps and keys again at once.
    void comeToRest();
    bool isSteady() const;
    bool isPressed() const;

    /// A busy card awaits the answer to its own command, and takes no other.
    bool isBusy() const { return m_busy; }
    /// Its buttons go grey if the answer is slow.
    void setBusy(bool busy);

signals:
    void picked();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeButtons();
    void enableButtons(bool enabled);
    /// Rows of buttons, from the top of the first.
    std::vector<QRect> buttonPlaces(int width) const;
    int buttonsHeight(int width) const;
    void placeButtons();
    const CardAction* actionFor(const QKeyEvent& event) const;
    void run(const CardAction& action);

    CardContent m_content;
    CardMetrics m_metrics;
    std::vector<QPushButton*> m_buttons;
    /// The width last measured and the height that it gave; invalid after a change of content.
    QSize m_measured;
    QRect m_place;
    QVariantAnimation m_glide;
    QTimer m_tapGuard;
    QTimer m_keyGuard;
    QTimer m_patience;
    bool m_busy = false;
};

} // namespace tiffin::ui
