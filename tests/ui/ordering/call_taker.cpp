#include "tests/ui/ordering/call_taker.h"

#include "ui/forms/form.h"
#include "ui/ordering/order_form.h"

#include <QApplication>
#include <QListWidget>
#include <QTest>

namespace tiffin::test {
namespace {

void waitUntil(const std::function<bool()>& holds, const char* what)
{
    if (!QTest::qWaitFor(holds, 30'000))
        throw std::runtime_error(std::string("waited in vain for ") + what);
}

/// A person is slower than the engine.
void letTheFormAnswer()
{
    QCoreApplication::processEvents();
    waitUntil(
        [] {
            const auto* form = qobject_cast<ui::OrderForm*>(QApplication::activeWindow());
            return !form || form->isSettled();
        },
        "the form to settle");
}

QWidget* keyboardsWidget()
{
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

} // namespace

std::shared_ptr<const geo::StreetMap> twoStreets()
{
    geo::StreetMap map{.name = "Pune",
                       .projection = geo::Projection({18.52, 73.85}),
                       .bounds = {{-200, -200}, {1200, 800}},
                       .nodes = {{0, 0}, {1000, 0}, {1000, 600}, {0, 600}},
                       .streets = {{.name = "Laxmi Road", .nodes = {0, 1}},
                                   {.nodes = {1, 2}},
                                   {.name = "Karve Road", .nodes = {2, 3}}},
                       .districts = {{"Budhwar Peth", {500, 0}}, {"Deccan", {500, 600}}}};
    for (int number = 1; number <= 20; ++number) {
        map.addresses.push_back({"Laxmi Road", QString::number(number), {50.0 * number, 10}});
        map.addresses.push_back({"Karve Road", QString::number(number), {50.0 * number, 610}});
    }
    return std::make_shared<const geo::StreetMap>(std::move(map));
}

void Typist::type(const QString& text)
{
    for (const auto letter : text) {
        QTest::keyClick(keyboardsWidget(), letter.toLatin1());
        ++keystrokes;
    }
    letTheFormAnswer();
}

void Typist::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyboardsWidget(), key, modifiers);
    ++keystrokes;
    letTheFormAnswer();
}

void Typist::enter(const QString& text)
{
    type(text);
    press(Qt::Key_Return);
}

CallTaker::CallTaker(std::shared_ptr<const geo::StreetMap> map)
    : town({.deliveryFee = {3000, *Currency::fromCode(u"INR")}}, std::move(map)),
      window(town.client(), nullptr)
{
    town.addCourier(100_m);
    window.resize(1280, 720);
    window.show();
}

void CallTaker::openForm()
{
    window.activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == &window; }, "the console");
    press(Qt::Key_N, Qt::ControlModifier);
    waitUntil([this] { return form() && QApplication::activeWindow() == form() && form()->isSettled(); },
              "the form");
}

void CallTaker::beginOrder()
{
    openForm();
    enter("9876543210");
    enter("Asha Rao");
    enter("12 kar");
}

OrderRecord CallTaker::placed()
{
    if (!errors().isEmpty())
        throw std::runtime_error(errors().toStdString());
    waitUntil([this] { return !form(); }, "the form to close");
    OrderId newest;
    for (const auto& order : town.view().orders())
        newest = std::max(newest, order.id);
    return town.record(newest);
}

ui::OrderForm* CallTaker::form() const
{
    return window.findChild<ui::OrderForm*>();
}

QString CallTaker::focus()
{
    return keyboardsWidget()->objectName();
}

QStringList CallTaker::rows(const QString& list) const
{
    const auto* widget = window.findChild<QListWidget*>(list);
    QStringList texts;
    for (int row = 0; widget && widget->isVisible() && row < widget->count(); ++row)
        texts << widget->item(row)->text();
    return texts;
}

QString CallTaker::errors() const
{
    return form() ? form()->findChild<ui::Form*>()->errors().join(u' ') : QString();
}

} // namespace tiffin::test
