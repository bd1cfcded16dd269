#include "tests/phones/browser.h"

#include <QDir>
#include <QJsonArray>

namespace tiffin::test {
namespace {

const QString& auditScript()
{
    static const auto script = [] {
        QFile file(QFileInfo(__FILE__).dir().filePath("audit.js"));
        if (!file.open(QFile::ReadOnly))
            throw std::runtime_error("audit.js cannot be read");
        return QString::fromUtf8(file.readAll());
    }();
    return script;
}

} // namespace

QStringList Browser::audit(const QString& check, const QString& where)
{
    QStringList faults;
    for (const auto& fault : run(auditScript(), {check}).toArray())
        faults << fault.toString() + " (" + where + u')';
    return faults;
}

/// As Chromium gives them to a screen reader.
QStringList Browser::namelessControls()
{
    static const QStringList named{"button", "checkbox",  "dialog", "image",      "link",
                                   "radio",  "searchbox", "switch", "radiogroup", "textbox"};
    QStringList faults;
    for (const auto& each : devTools("Accessibility.getFullAXTree", {})["nodes"].toArray()) {
        const QJsonValue node = each;
        const auto role = node["role"]["value"].toString();
        if (!node["ignored"].toBool() && named.contains(role) &&
            node["name"]["value"].toString().trimmed().isEmpty())
            faults << "a " + role + " has no name";
    }
    return faults;
}

void Browser::photograph(const QString& name)
{
    const auto folder = qEnvironmentVariable("TIFFIN_TEST_SCREENSHOTS");
    QFile file(QString("%1/%2.png").arg(folder, name));
    if (!folder.isEmpty() && file.open(QFile::WriteOnly))
        file.write(QByteArray::fromBase64(command("GET", "/screenshot").toString().toLatin1()));
}

void Browser::inspect(const QString& name)
{
    auto faults = audit("structure", "as it is") + audit("layout", "as it is") + namelessControls();
    for (const QString theme : {"dark", "light"}) {
        setTheme(theme);
        faults += audit("contrast", theme);
        photograph(name + u'-' + theme);
    }
    // A small phone, and a window of 1280 by 720 at 200%.
    for (const auto& [look, size, ratio] :
         {std::tuple{"narrow", QSize(320, 568), 3}, {"zoomed", QSize(640, 360), 2}}) {
        setScreen(size, ratio);
        faults += audit("layout", look);
        photograph(name + u'-' + look);
    }
    setScreen(m_screen, usualRatio);
    if (!faults.isEmpty())
        throw std::runtime_error((name + ": " + faults.join("; ")).toStdString());
}

} // namespace tiffin::test
