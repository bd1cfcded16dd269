#include "ui/widgets/past_lock.h"

#include "client/client.h"

#include <QActionGroup>
#include <QEvent>
#include <QWidget>

namespace tiffin::ui {
namespace {

class WidgetLock final : public QObject {
public:
    WidgetLock(const Client& client, QWidget& widget) : QObject(&widget), m_widget(widget)
    {
        connect(&client, &Client::rewoundChanged, this, [this, &client] { setLocked(client.isRewound()); });
        setLocked(client.isRewound());
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::EnabledChange)
            hold();
        return false;
    }

private:
    void setLocked(bool locked)
    {
        if (locked) {
            hold();
            return m_widget.installEventFilter(this);
        }
        m_widget.removeEventFilter(this);
        if (std::exchange(m_held, false))
            m_widget.setEnabled(true);
    }

    void hold()
    {
        if (m_widget.testAttribute(Qt::WA_ForceDisabled))
            return;
        m_held = true;
        m_widget.setEnabled(false);
    }

    QWidget& m_widget;
    /// It would be enabled but for this.
    bool m_held = false;
};

} // namespace

QAction* lockInThePast(const Client& client, QAction* action)
{
    if (action->actionGroup())
        return action;
    auto* group = new QActionGroup(action);
    group->setExclusive(false);
    group->addAction(action);
    const auto follow = [group, &client] { group->setEnabled(!client.isRewound()); };
    QObject::connect(&client, &Client::rewoundChanged, group, follow);
    if (client.isRewound())
        follow();
    return action;
}

void lockInThePast(const Client& client, QWidget* widget)
{
    new WidgetLock(client, *widget);
}

} // namespace tiffin::ui
