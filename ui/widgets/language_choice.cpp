#include "ui/widgets/language_choice.h"

#include "core/language.h"
#include "ui/widgets/console_settings.h"
#include "ui/widgets/latin_keys.h"
#include "ui/widgets/wording.h"

#include <QActionGroup>
#include <QGuiApplication>

namespace tiffin::ui {

class LanguageChoice : public QObject {
    Q_OBJECT

signals:
    void made();
};

namespace {

LanguageChoice& languageChoice()
{
    static LanguageChoice choice;
    return choice;
}

QString rememberedLanguage()
{
    return consoleSettings().value("language").toString();
}

void chooseLanguage(const QString& code)
{
    consoleSettings().setValue("language", code);
    applyLanguage(chosenLocale());
    emit languageChoice().made();
}

} // namespace

QLocale chosenLocale()
{
    return localeWished(rememberedLanguage()).value_or(localeOfSystem());
}

void applyLanguage(const QLocale& locale)
{
    useLanguage(locale);
    QGuiApplication::setLayoutDirection(spokenRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    installLatinKeys();
}

QList<QAction*> makeLanguageActions(QObject* parent)
{
    auto* group = new QActionGroup(parent);
    const auto add = [group](const QString& code, const QString& text, bool inUse) {
        auto* action = group->addAction(text);
        action->setObjectName("language." + (code.isEmpty() ? "system" : code));
        action->setCheckable(true);
        action->setChecked(inUse);
        QObject::connect(action, &QAction::triggered, action, [code] { chooseLanguage(code); });
    };
    const bool asTheSystem = rememberedLanguage().isEmpty() && QLocale() == localeOfSystem();
    add({}, LanguageChoice::tr("The system's language"), asTheSystem);
    for (const auto& language : languages())
        add(language.code, Wording::dotted({language.name, language.credit}),
            !asTheSystem && language.code == spokenLanguage());
    return group->actions();
}

void onLanguageChoice(const QObject* context, std::function<void()> changed)
{
    QObject::connect(&languageChoice(), &LanguageChoice::made, context, std::move(changed),
                     Qt::QueuedConnection);
}

Qt::Key backKey()
{
    return QGuiApplication::isRightToLeft() ? Qt::Key_Right : Qt::Key_Left;
}

Qt::Key onwardKey()
{
    return QGuiApplication::isRightToLeft() ? Qt::Key_Left : Qt::Key_Right;
}

} // namespace tiffin::ui

#include "language_choice.moc"
