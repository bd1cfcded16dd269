#pragma once

#include "core/location.h"

#include <QJsonObject>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace tiffin::test {

/// A person with a headless Chromium, driven over WebDriver. It can reach nothing but 127.0.0.1.
///
/// Every call runs the event loop, so the server may be on the same thread. One that waits in vain throws
/// with what the page says, which fails the test.
class Browser {
public:
    static constexpr QSize phone{390, 844};
    static constexpr QSize tablet{1180, 820};
    static constexpr QChar tab{0xe004};
    static constexpr QChar escape{0xe00c};

    Browser();
    ~Browser();
    static bool isInstalled();

    /// In a fresh profile's state: no storage and the light theme. With no place, its location is blocked.
    void open(const QString& url, QSize screen = phone, std::optional<GeoPoint> place = {});
    /// The browser's languages from now on, such as "es-MX,en".
    void prefer(const QString& languages);
    void reload();
    /// Tells the page that the signal has come or gone, as a phone does.
    void noticeSignal();

    /// The body of a function, whose result may be a promise.
    QJsonValue run(const QString& script, const QJsonArray& arguments = {});
    void waitFor(const QString& expression);
    QString text();
    /// These wait. Case and marks of direction do not matter.
    void see(const QString& words);
    void seeNo(const QString& words);

    /// The button or label with these words, in the open dialog if there is one, and within a selector's
    /// element.
    void tap(const QString& words, const QString& within = "body");
    /// A file's path, for a file input.
    void type(const QString& selector, const QString& text);
    /// Types on the keyboard, wherever the focus is. A line break is Enter.
    void press(const QString& keys);
    /// Presses Tab until the control with these words has the focus. Each on the way must show that it has.
    void tabTo(const QString& words);
    /// The words of the control that has the focus.
    QString focused();
    /// Waits until a screen reader is told these words.
    void hear(const QString& words);

    /// Counts the notes that the page plays from now on, in `notes`.
    void listen();
    /// Throws if a control has no name or needs a pointer, a contrast is weak in either theme, or the page
    /// does not fit its screen, a narrow one or a zoomed one. Where TIFFIN_TEST_SCREENSHOTS names a folder,
    /// it saves each of those there.
    void inspect(const QString& name);
    /// The scripts' errors and the breaches of the security policy since the last call.
    QStringList faults();

private:
    static constexpr double usualRatio = 1.5;

    void goTo(const QString& url);
    QJsonValue command(const QByteArray& method, const QByteArray& path, const QJsonObject& body = {});
    QJsonValue devTools(const QString& name, const QJsonObject& parameters);
    void standAt(GeoPoint place);
    void setTheme(const QString& theme);
    void setScreen(QSize screen, double ratio);
    QStringList audit(const QString& check, const QString& where);
    QStringList namelessControls();
    void photograph(const QString& name);
    QJsonValue awaitTruth(const QString& script, const QJsonArray& arguments, const QString& wanted);
    QByteArray pathOf(const QJsonValue& element) const;

    QTemporaryDir m_home;
    QProcess m_driver;
    quint16 m_port = 0;
    QByteArray m_session;
    QSize m_screen = phone;
};

} // namespace tiffin::test
