#include "tests/ui/setup/owner.h"

#include "simulation/rush.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

namespace tiffin::test {
namespace {

QWidget* usableWidget(const QString& name)
{
    const auto* dialog = QApplication::activeModalWidget();
    for (auto* widget : QApplication::allWidgets()) {
        if (widget->objectName() == name && widget->isVisible() && widget->isEnabled() &&
            (!dialog || widget->window() == dialog))
            return widget;
    }
    return nullptr;
}

} // namespace

Owner::Owner() : m_clock(std::chrono::sys_days(std::chrono::year(2026) / 3 / 4) + 11h)
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
    ui::setUpLook(ui::ThemeKind::Dark);
}

Owner::~Owner() = default;

void Owner::launch(const ui::BusSource& buses)
{
    m_launcher.reset();
    m_launcher = std::make_unique<app::Launcher>(app::LauncherOptions{
        .demoWorld = [] { return simulation::makeGeneratedRush({.couriers = 5, .ordersPerHour = 10}); },
        .buses = buses,
        .clock = &m_clock});
    m_launcher->resume();
    await("a window", [this] { return !m_launcher->welcomeWindow().job().isRunning(); });
}

app::WorkspaceSession& Owner::session() const
{
    await("the console", [this] { return m_launcher->session() != nullptr; });
    return dynamic_cast<app::WorkspaceSession&>(*m_launcher->session());
}

QString Owner::save(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error(file.errorString().toStdString());
    return file.fileName();
}

void Owner::wait(Seconds span)
{
    m_clock.advance(span);
    session().workspace().advance();
    await("the console's clock", [this] { return session().client().now() == m_clock.now(); });
}

bool Owner::sees(const QString& name) const
{
    return usableWidget(name) != nullptr;
}

QString Owner::reads() const
{
    QStringList texts;
    for (const auto* widget : QApplication::allWidgets()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            texts << label->text();
    }
    return texts.join(" | ");
}

void Owner::awaitText(const QString& text) const
{
    await(text, [&] { return reads().contains(text); });
}

void Owner::await(const QString& what, const std::function<bool()>& holds) const
{
    if (!holds() && !QTest::qWaitFor(holds, 30'000)) {
        const auto story = QString("Waited in vain for \"%1\". The screen reads: %2").arg(what, reads());
        qWarning().noquote() << story;
        throw std::runtime_error(story.toStdString());
    }
}

QWidget& Owner::findWidget(const QString& name) const
{
    await(name, [&] { return sees(name); });
    return *usableWidget(name);
}

void Owner::click(const QString& name) const
{
    QTest::mouseClick(&find(name), Qt::LeftButton);
}

void Owner::type(const QString& name, const QString& text) const
{
    auto& field = find(name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    for (const auto letter : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, letter, Qt::NoModifier);
}

void Owner::press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(&find(name), key, modifiers);
}

void Owner::pick(const QString& combo, const QString& item) const
{
    auto& box = find<QComboBox>(combo);
    await(item, [&] { return box.findText(item) >= 0; });
    box.setCurrentIndex(box.findText(item));
    emit box.activated(box.currentIndex());
}

void Owner::trigger(const QString& name) const
{
    auto& window = m_launcher->session()->window();
    const auto usable = [&] {
        const auto actions = window.findChildren<QAction*>(name);
        const auto found = std::ranges::find_if(actions, &QAction::isEnabled);
        return found == actions.end() ? nullptr : *found;
    };
    await(name, usable);
    usable()->trigger();
}

void Owner::describeCity(const QString& city, const QString& country) const
{
    click("newWorkspace");
    type("cityName", city);
    pick("country", country);
    type("deliveryFee", "3,50");
    click("next");
}

void Owner::saveAs(const QString& name) const
{
    type("workspaceFile", path(name));
    click("next");
    session();
}

} // namespace tiffin::test
