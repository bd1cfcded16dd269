#include "ui/shell/view_places.h"

#include "client/client.h"
#include "ui/shell/view_window.h"
#include "ui/widgets/console_settings.h"

#include <QEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace tiffin::ui {
namespace {

QString placeKey(View view, const QString& what)
{
    return "windows/" + QString::fromStdString(nameOf(view)) + u'/' + what;
}

} // namespace

ViewPlaces::ViewPlaces(Client& client, QWidget& console, QStackedWidget& stack,
                       std::function<QWidget*(View)> make)
    : m_client(client), m_console(console), m_stack(stack), m_make(std::move(make))
{
    console.installEventFilter(this);
}

ViewPlaces::~ViewPlaces() = default;

QWidget& ViewPlaces::widgetOf(View view)
{
    if (!m_widgets.contains(view)) {
        m_stack.addWidget(m_widgets[view] = m_make(view));
        followDividers(view);
    }
    return *m_widgets[view];
}

ViewWindow* ViewPlaces::windowOf(View view) const
{
    const auto found = m_windows.find(view);
    return found == m_windows.end() ? nullptr : found->second.get();
}

std::optional<View> ViewPlaces::activeDetached() const
{
    for (const auto& [view, window] : m_windows) {
        if (window->isActiveWindow())
            return view;
    }
    return std::nullopt;
}

std::vector<View> ViewPlaces::atHome() const
{
    auto views = viewsOf(m_client.caller());
    std::erase_if(views, [this](View view) { return m_windows.contains(view); });
    return views.empty() ? std::vector{View::Kitchen} : views;
}

void ViewPlaces::detach(View view)
{
    if (const auto home = atHome(); home.size() < 2 || std::ranges::count(home, view) == 0)
        return;
    auto& widget = widgetOf(view);
    m_stack.removeWidget(&widget);
    auto& window = *(m_windows[view] = std::make_unique<ViewWindow>(view, &widget, m_client, m_console));
    // Queued, since it deletes the window. When the whole program quits, nothing is brought back.
    connect(
        &window, &ViewWindow::closed, this,
        [this, view] {
            if (m_console.isVisible())
                bringBack(view);
        },
        Qt::QueuedConnection);
    // Qt moves a window whose monitor has gone onto one that is there.
    if (m_remembers)
        window.restoreGeometry(consoleSettings().value(placeKey(view, "geometry")).toByteArray());
    window.installEventFilter(this);
    emit detached(view);
    window.setVisible(m_console.isVisible());
    window.activateWindow();
    widget.setFocus();
    remember();
}

void ViewPlaces::bringBack(View view)
{
    auto window = m_windows.extract(view);
    if (!window)
        return;
    m_stack.addWidget(window.mapped()->release());
    // One of its own keys may be what asked for this.
    window.mapped()->hide();
    window.mapped().release()->deleteLater();
    remember();
    emit broughtBack(view);
}

View ViewPlaces::restore()
{
    const auto settings = consoleSettings();
    m_console.restoreGeometry(settings.value("windows/console").toByteArray());
    // Full screen is the kitchen's, which asks for it itself.
    m_console.setWindowState(m_console.windowState() & ~Qt::WindowFullScreen);
    const auto shown = enumNamed<View>(settings.value("windows/shown").toString().toStdString());
    auto away = atHome();
    std::erase_if(away, [&](View view) { return !settings.value(placeKey(view, "detached")).toBool(); });
    m_remembers = true;
    for (const auto& [view, widget] : m_widgets)
        followDividers(view);
    for (const auto view : away)
        detach(view);
    connect(&m_stack, &QStackedWidget::currentChanged, this, &ViewPlaces::remember);
    return shown.value_or(atHome().front());
}

bool ViewPlaces::eventFilter(QObject* watched, QEvent* event)
{
    const auto type = event->type();
    // The console hides when it closes or goes to the tray, and its other windows go and come with it.
    if (watched == &m_console && !event->spontaneous() && (type == QEvent::Show || type == QEvent::Hide)) {
        for (const auto& [view, window] : m_windows)
            window->setVisible(type == QEvent::Show);
    }
    // At once, since a power cut gives no notice.
    if ((type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) &&
        m_console.isVisible())
        remember();
    return false;
}

void ViewPlaces::followDividers(View view)
{
    if (!m_remembers)
        return;
    const auto dividers = m_widgets[view]->findChildren<QSplitter*>();
    const auto key = placeKey(view, "dividers");
    const auto states = consoleSettings().value(key).toList();
    for (qsizetype index = 0; index < dividers.size(); ++index) {
        // A view lays itself out to suit its size until it hears that a divider has been moved.
        if (states.size() == dividers.size() && dividers[index]->restoreState(states[index].toByteArray()))
            emit dividers[index]->splitterMoved(0, 1);
    }
    for (auto* divider : dividers) {
        connect(divider, &QSplitter::splitterMoved, this, [dividers, key] {
            QVariantList moved;
            for (const auto* each : dividers)
                moved << each->saveState();
            consoleSettings().setValue(key, moved);
        });
    }
}

void ViewPlaces::remember() const
{
    if (!m_remembers)
        return;
    auto settings = consoleSettings();
    if (m_console.isVisible())
        settings.setValue("windows/console", m_console.saveGeometry());
    for (const auto view : viewsOf(m_client.caller())) {
        if (m_widgets.contains(view) && m_widgets.at(view) == m_stack.currentWidget())
            settings.setValue("windows/shown", QString::fromStdString(nameOf(view)));
        const auto* window = windowOf(view);
        settings.setValue(placeKey(view, "detached"), window != nullptr);
        if (window && window->isVisible())
            settings.setValue(placeKey(view, "geometry"), window->saveGeometry());
    }
}

} // namespace tiffin::ui
