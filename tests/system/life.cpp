#include "tests/system/life.h"

#include "protocol/access.h"
#include "protocol/dining.h"
#include "store/event_log.h"
#include "tests/system/broken.h"
#include "tests/system/closing_time.h"
#include "tests/system/deadlines.h"
#include "tests/system/journal.h"
#include "tests/system/judge.h"
#include "tests/system/nonsense.h"
#include "tests/system/phones.h"
#include "tests/system/repertoire.h"

#include <csignal>
#include <unistd.h>

namespace tiffin::test {
namespace {

thread_local std::uint64_t presentSeed = 0;
thread_local int presentStep = 0;

using Letter = std::shared_ptr<Sent>;

class Life {
public:
    Life(const LifePlan& plan, Journal& journal, Totals& totals)
        : m_plan(plan),
          m_journal(journal),
          m_totals(totals),
          m_random(Random(plan.seed).fork(1)),
          m_rig(Random(plan.seed).fork(2)),
          m_scene(m_rig, Random(plan.seed).fork(3)),
          m_judge(m_rig)
    {
        m_deeds.skew(m_random);
        std::ranges::copy_if(m_rig.messageTypes(), std::back_inserter(m_queries),
                             [](const MessageType* type) { return type->info.isQuery(); });
    }

    /// Gives the digest of the log.
    QString run()
    {
        found();
        for (presentStep = 1; presentStep <= m_plan.steps; ++presentStep)
            step();
        closeForTheNight();
        for (const auto& entry : m_judge.orders().entries())
            ++m_totals.endings[entry.order.status];
        QString digest;
        m_rig.read([&](store::Transaction& tx) { digest = store::digestOfLog(tx); });
        return digest;
    }

private:
    void found()
    {
        const std::initializer_list<std::pair<const MessageType*, int>> firsts{
            {&messageType<ChangeSettings>(), 1}, {&messageType<AddRestaurant>(), 2},
            {&messageType<AddCourier>(), 4},     {&messageType<ChangeFloorPlan>(), 7},
            {&messageType<AddAccount>(), 10},    {&messageType<StartShift>(), 4}};
        for (const auto& [type, times] : firsts) {
            for (int time = 0; time < times; ++time) {
                if (auto request = m_deeds.draw(m_scene, *type))
                    send({seal(std::move(*request))});
            }
        }
    }

    void step()
    {
        auto lot = m_random.below(1000);
        const auto drawn = [&](std::size_t share) { return std::exchange(lot, lot - share) < share; };
        if (drawn(50))
            return passTime(Millis(m_random.below(40'000)), true);
        if (drawn(2))
            return jumpClock();
        if (drawn(1) && m_random.chance(0.5))
            return restart();
        if (drawn(30))
            return ask();
        if (drawn(40))
            return m_delayed.push_back(compose());
        if (drawn(3))
            return reuseKey();
        std::vector<Letter> letters;
        for (auto left = m_random.chance(0.12) ? 2 + m_random.below(6) : 1; left > 0; --left)
            letters.push_back(nextLetter());
        if (m_random.chance(0.02))
            letters.push_back(letters.front());
        send(letters, true);
    }

    Letter seal(Request request)
    {
        request.id = keyStem.toString() + QString::number(++m_keys);
        return std::make_shared<Sent>(Sent{std::move(request)});
    }

    Letter compose()
    {
        auto request = m_deeds.draw(m_scene);
        if (m_random.chance(0.05)) {
            garble(request, m_scene);
            count("garbled");
        } else if (m_random.chance(0.03)) {
            request.actor = m_scene.stranger();
            count("from a stranger");
        }
        // Without a limit an order may wait for ever, which is the one thing that no check could tell from a
        // lost timer.
        if (auto* change = std::any_cast<ChangeSettings>(&request.body))
            change->settings.acceptWithin = change->settings.acceptWithin.value_or(5min);
        return seal(std::move(request));
    }

    /// A new command, one that was held up on its way, or one that is sent again.
    Letter nextLetter()
    {
        if (!m_delayed.empty() && m_random.chance(0.01 * static_cast<double>(m_delayed.size()))) {
            count("delayed");
            std::swap(m_delayed[m_random.below(m_delayed.size())], m_delayed.back());
            auto late = std::move(m_delayed.back());
            m_delayed.pop_back();
            return late;
        }
        auto old = m_random.chance(0.05) ? anyRemembered() : nullptr;
        return old ? old : compose();
    }

    /// Mostly a recent command. Null if its key may have expired.
    Letter anyRemembered()
    {
        const auto reach =
            m_random.chance(0.7) ? std::min<std::size_t>(m_answered.size(), 10) : m_answered.size();
        auto letter = m_answered[m_answered.size() - 1 - m_random.below(reach)];
        return m_latest - letter->answeredAt < std::chrono::days(7) ? letter : nullptr;
    }

    void send(const std::vector<Letter>& letters, bool mayFail = false)
    {
        if (mayFail)
            perhapsArm(12 * static_cast<int>(letters.size()));
        if (letters.size() > 1)
            count("shared commits");
        const auto unanswered = deliver(letters, false);
        const bool failed = mend();
        std::vector<Letter> again;
        for (const auto& [letter, code] : unanswered) {
            require(failed, promise::answers, "%1 was answered with a failure of the database",
                    letter->request.id);
            // Only one that may have been done has to be sent again. Any other must have left nothing behind.
            if (code == ErrorCode::Unreachable || m_random.chance(0.5))
                again.push_back(letter);
        }
        if (!again.empty())
            require(deliver(again, true).empty(), promise::answers,
                    "the database is mended, and commands still fail");
        if (failed)
            passTime(0s, false);
        else
            settle();
    }

    /// Gives those that got a failure of the database for an answer.
    std::vector<std::pair<Letter, ErrorCode>> deliver(const std::vector<Letter>& letters, bool retrying)
    {
        std::vector<Request> requests;
        for (const auto& letter : letters) {
            requests.push_back(letter->request);
            m_journal.note(presentStep, m_rig.now(), letter->answer || retrying ? "repeats" : "sends",
                           letter->request);
        }
        const auto replies = m_rig.send(requests);
        std::ranges::for_each(replies, std::bind_front(&Journal::noteReply, &m_journal));
        std::vector<std::pair<Letter, ErrorCode>> unanswered;
        for (std::size_t index = 0; index < letters.size(); ++index) {
            const auto code = replies[index] ? ErrorCode::Invalid : replies[index].error().code;
            if (isStoreFailure(code) || code == ErrorCode::Unreachable)
                unanswered.emplace_back(letters[index], code);
            else
                hear(letters[index], replies[index], retrying || m_rig.store().hasStruck());
        }
        return unanswered;
    }

    void hear(const Letter& letter, const AnyReply& reply, bool storeFailed)
    {
        if (letter->answer) {
            count("repeats");
        } else {
            auto& tries = m_totals.commands[letter->request.type->info.name];
            ++tries.sent;
            tries.accepted += reply ? 1 : 0;
            m_answered.push_back(letter);
            if (reply)
                m_scene.remember(*reply);
        }
        m_judge.hear(*letter, reply, storeFailed);
    }

    void reuseKey()
    {
        const auto old = anyRemembered();
        auto other = m_deeds.draw(m_scene);
        if (!old || !*old->answer || other.type == old->request.type)
            return;
        other.actor = old->request.actor;
        other.id = old->request.id;
        m_journal.note(presentStep, m_rig.now(), "reuses a key for", other);
        const auto reply = m_rig.send({&other, 1}).front();
        m_journal.noteReply(reply);
        require(!reply, promise::once, "%1 was accepted for two commands", other.id);
        count("keys reused");
        settle();
    }

    void ask()
    {
        const auto query = anyQuery(*m_random.pick(m_queries), m_scene);
        if (!query)
            return;
        m_journal.note(presentStep, m_rig.now(), "asks", *query);
        m_journal.noteReply(m_rig.ask(*query));
        count("queries");
    }

    void perhapsArm(int statements)
    {
        if (!m_random.chance(0.03))
            return;
        const auto mishap = m_scene.anyOf<Mishap>();
        m_rig.store().arm(mishap, m_scene.number(0, statements));
        note("the database is set to fail: " + QString::fromStdString(nameOf(mishap)));
    }

    bool mend()
    {
        const bool failed = m_rig.store().mend();
        if (failed)
            count("store failures");
        return failed;
    }

    void wind(Millis span)
    {
        m_rig.wind(span);
        m_earliest = std::min(m_earliest, m_rig.now());
        m_latest = std::max(m_latest, m_rig.now());
        if (span != 0s)
            note(QString("the clock moves by %1 s").arg(toSeconds(span), 0, 'f', 3));
    }

    void passTime(Millis span, bool mayFail)
    {
        wind(span);
        m_deadlines.note(m_rig.view(), m_rig.now());
        const auto reported = span == 0s ? std::vector<Fix>() : m_phones.fixes(m_scene);
        if (mayFail)
            perhapsArm(40);
        const bool planned = m_rig.advance(reported);
        const bool failed = mend();
        m_deadlines.check(m_rig.view(), span, planned, failed);
        checkFixesWereTaken(reported, m_rig.feed());
        // The engine may have yet to read of a commit that was reported lost.
        if (failed)
            m_rig.advance();
        settle();
    }

    Millis anyJump()
    {
        const auto reach =
            m_scene.oneOf<Seconds>({10min, 10min, 2h, 2h, 30h, 30h, 9 * 24h, -1min, -1h, -1h, -26h});
        return Millis(std::llround(m_random.unit() * 1000 * static_cast<double>(reach.count())));
    }

    void jumpClock()
    {
        const auto span = anyJump();
        count(span < 0s ? "clock jumps back" : "clock jumps forward");
        passTime(span, true);
    }

    /// Half of them are crashes, in which the engine saves nothing on its way out.
    void restart()
    {
        count("restarts");
        note("the engine stops");
        m_judge.auditAll();
        if (m_random.chance(0.5))
            m_rig.store().arm(Mishap::Outage, 0);
        m_rig.stop();
        m_rig.store().mend();
        wind(m_random.chance(0.5) ? anyJump() : 5s);
        m_rig.start();
        passTime(0s, false);
    }

    void settle()
    {
        if (const auto failure = m_rig.takeFailure())
            throw Broken(promise::answers, failure->message);
        const auto events = m_rig.takeEvents();
        for (const auto& event : events) {
            m_scene.remember(event);
            if (event.requestId.startsWith(keyStem))
                continue;
            count("the engine's own commands");
            note("the engine does " + QString::fromStdString(event.kind));
        }
        m_judge.follow(events);
    }

    void closeForTheNight()
    {
        note("the city is left alone");
        for (const auto span : {Seconds(6h), 30s, 30s, 30s})
            passTime(span, false);
        checkNothingIsForgotten(m_rig.view(), m_rig.feed());
        for (int done = 0; const auto chore = nextChore(m_rig.view()); ++done) {
            const auto letter = seal(*chore);
            send({letter});
            require(*letter->answer && done < 1000, promise::ending, "the staff cannot finish what is left");
        }
        passTime(30s, false);
        m_judge.auditAll();
        m_judge.auditTakings(m_earliest, m_latest);
    }

    void note(QString what) { m_journal.note(presentStep, m_rig.now(), std::move(what)); }
    void count(const char* what) { ++m_totals.counts[what]; }

    const LifePlan& m_plan;
    Journal& m_journal;
    Totals& m_totals;
    Random m_random;
    Rig m_rig;
    Scene m_scene;
    Judge m_judge;
    Deadlines m_deadlines;
    Repertoire m_deeds;
    std::vector<const MessageType*> m_queries;
    std::vector<Letter> m_delayed;
    std::vector<Letter> m_answered;
    Phones m_phones;
    int m_keys = 0;
    Time m_earliest = m_rig.now();
    Time m_latest = m_rig.now();
};

void tellOfCrash(int number)
{
    std::array<char, 128> text{};
    const int length =
        std::snprintf(text.data(), text.size(), "BROKEN: seed %llu, step %d: the engine does not crash\n",
                      static_cast<unsigned long long>(presentSeed), presentStep);
    std::ignore = write(STDOUT_FILENO, text.data(), static_cast<std::size_t>(length));
    std::ignore = std::signal(number, SIG_DFL);
    std::ignore = std::raise(number);
}

} // namespace

LifeStory live(const LifePlan& plan)
{
    presentSeed = plan.seed;
    presentStep = 0;
    LifeStory story;
    Journal journal(static_cast<std::size_t>(plan.told));
    const auto fail = [&](const char* promised, const char* how) {
        const auto seed = QString::number(plan.seed);
        story.failure = QString("BROKEN: seed %1, step %2: %3\n  %4\nThe last steps:\n%5"
                                "To repeat it: %6scripts/system-test --seed %1 --lives 1 --steps %7\n")
                            .arg(seed, QString::number(presentStep), promised, how, journal.words(),
                                 TestDatabase::isPostgres() ? "TIFFIN_TEST_DIALECT=postgres " : "",
                                 QString::number(plan.steps));
    };
    try {
        story.digest = Life(plan, journal, story.totals).run();
    } catch (const Broken& broken) {
        fail(broken.promise, broken.what());
    } catch (const std::exception& error) {
        fail(promise::answers, error.what());
    }
    ++story.totals.counts["lives"];
    return story;
}

void tellOfCrashes()
{
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL})
        std::ignore = std::signal(number, tellOfCrash);
}

} // namespace tiffin::test
