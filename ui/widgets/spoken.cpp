#include "ui/widgets/spoken.h"

#include "ui/widgets/transcript.h"

#include <QAbstractScrollArea>
#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace tiffin::ui {

/// A child of a widget, which says what the widget paints.
class Voice : public QObject {
    Q_OBJECT

public:
    Voice(QWidget* widget, QAccessible::Role role, std::function<SpokenItems()> source)
        : QObject(widget), m_role(role), m_source(std::move(source))
    {
    }

    static Voice* of(const QObject* widget)
    {
        return widget->findChild<Voice*>(QString(), Qt::FindDirectChildrenOnly);
    }

    QAccessible::Role role() const { return m_role; }
    void forget() { m_items.reset(); }

    /// A screen reader asks about each item several times over, so they are kept until the next event.
    const SpokenItems& items()
    {
        if (!m_items) {
            m_items = m_source ? m_source() : SpokenItems();
            QTimer::singleShot(0, this, &Voice::forget);
        }
        return *m_items;
    }

private:
    QAccessible::Role m_role;
    std::function<SpokenItems()> m_source;
    std::optional<SpokenItems> m_items;
};

namespace {

/// Stands for whichever item is at its place.
class AccessibleItem final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleItem(Voice* voice, int place) : m_voice(voice), m_place(place) {}

    bool isValid() const override { return m_voice && m_place < std::ssize(m_voice->items()); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_voice ? widget()->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override
    {
        return m_voice ? QAccessible::queryAccessibleInterface(widget()) : nullptr;
    }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? item().text : QString();
    }
    void setText(QAccessible::Text, const QString&) override {}
    QAccessible::Role role() const override { return item().role; }
    QRect rect() const override
    {
        return isValid() ? item().box.translated(widget()->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (state.invalid)
            return state;
        const auto mine = item();
        state.invisible = !widget()->isVisible();
        state.offscreen = !mine.box.intersects(widget()->rect());
        state.focusable = state.selectable = mine.current || mine.act;
        state.selected = mine.current;
        state.focused = mine.current && widget()->hasFocus();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override
    {
        return item().act ? QStringList{pressAction()} : QStringList();
    }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }
    void doAction(const QString& name) override
    {
        if (const auto act = item().act; act && name == pressAction())
            act();
    }

private:
    QWidget* widget() const { return static_cast<QWidget*>(m_voice->parent()); }
    SpokenItem item() const { return isValid() ? m_voice->items()[m_place] : SpokenItem(); }

    QPointer<Voice> m_voice;
    int m_place;
};

/// Its items come before its widgets.
class AccessiblePainting final : public QAccessibleWidget {
public:
    AccessiblePainting(QWidget* widget, Voice* voice)
        : QAccessibleWidget(widget, voice->role()), m_voice(voice)
    {
    }

    ~AccessiblePainting() override
    {
        std::ranges::for_each(m_children, QAccessible::deleteAccessibleInterface);
    }

    int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int place) const override
    {
        if (place < 0 || place >= itemCount())
            return QAccessibleWidget::child(place - itemCount());
        while (m_children.size() <= place) {
            auto* item = new AccessibleItem(m_voice, static_cast<int>(m_children.size()));
            m_children << QAccessible::registerAccessibleInterface(item);
        }
        return QAccessible::accessibleInterface(m_children[place]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        if (!child || child->object()) {
            const int place = QAccessibleWidget::indexOfChild(child);
            return place < 0 ? place : itemCount() + place;
        }
        const auto found = std::ranges::find(m_children, child, QAccessible::accessibleInterface);
        return found == m_children.end() ? -1 : static_cast<int>(found - m_children.begin());
    }

    QAccessibleInterface* focusChild() const override
    {
        for (int place = 0; widget()->hasFocus() && place < itemCount(); ++place) {
            if (m_voice->items()[place].current)
                return child(place);
        }
        return QAccessibleWidget::focusChild();
    }

private:
    int itemCount() const { return m_voice ? static_cast<int>(m_voice->items().size()) : 0; }

    QPointer<Voice> m_voice;
    mutable QList<QAccessible::Id> m_children;
};

QAccessibleInterface* accessiblePaintingOf(const QString& /*className*/, QObject* object)
{
    auto* voice = object && object->isWidgetType() ? Voice::of(object) : nullptr;
    return voice ? new AccessiblePainting(static_cast<QWidget*>(object), voice) : nullptr;
}

} // namespace

void speakItems(QWidget* widget, QAccessible::Role role, std::function<SpokenItems()> items)
{
    QAccessible::installFactory(accessiblePaintingOf);
    // Naming a widget has already given it the plain interface.
    if (auto* plain = QAccessible::queryAccessibleInterface(widget))
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(plain));
    delete Voice::of(widget);
    new Voice(widget, role, std::move(items));
}

void speakPaintedWords(QWidget* widget, QAccessible::Role role)
{
    const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
    speakItems(widget, role, [canvas = area ? area->viewport() : widget] { return transcriptOf(*canvas); });
}

void speakCurrentItem(QWidget* widget)
{
    auto* voice = Voice::of(widget);
    if (!voice || !widget->hasFocus())
        return;
    voice->forget();
    auto* current = QAccessible::queryAccessibleInterface(widget)->focusChild();
    if (current && !current->object()) {
        QAccessibleEvent moved(current, QAccessible::Focus);
        QAccessible::updateAccessibility(&moved);
    }
}

void announce(QWidget* source, const QString& text)
{
    if (text.isEmpty())
        return;
    auto* herald = source->window()->findChild<QWidget*>("herald", Qt::FindDirectChildrenOnly);
    if (!herald) {
        herald = new QWidget(source->window());
        herald->setObjectName("herald");
        herald->resize(0, 0);
        speakItems(herald, QAccessible::Notification, {});
    }
    herald->hide();
    herald->setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(source, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // An older Qt has no announcements, but screen readers say a notification that comes into view.
    herald->show();
#endif
}

} // namespace tiffin::ui

#include "spoken.moc"
