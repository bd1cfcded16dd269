import { button, element, icon } from "../shared/dom.js";
import { customer as words } from "../shared/strings.js";

const ratings = [1, 2, 3, 4, 5];

/**
 * @param {{rating: number, comment: string}} review
 * @param {(() => void) | null} edit None if it may not be edited.
 * @param {() => void} remove
 */
export function givenReview({ rating, comment }, edit, remove) {
    return element("section", "card stack review", element("h2", "", words.thanks),
        element("div", { class: "stars", role: "img", "aria-label": words.stars(rating) },
            ratings.map(star => element("span", `star ${star <= rating ? "lit" : ""}`, icon("star")))),
        comment && element("p", "muted", comment),
        element("div", "choices", edit && button("quiet accent", edit, words.editReview),
            button("quiet danger", remove, words.removeReview)));
}

/**
 * @param {string} restaurant
 * @param {(review: {rating: number, comment: string}) => Promise<string>} send Gives the refusal, if any.
 * @param {{rating: number, comment: string, keep: () => void}} [given] The review that is being edited.
 */
export function reviewForm(restaurant, send, given) {
    let rating = given?.rating ?? 0;
    const comment =
        element("textarea", { rows: 3, maxlength: 1000, placeholder: words.comment, "aria-label": words.comment });
    comment.value = given?.comment ?? "";
    const problem = element("p", { class: "problem", role: "alert" });
    const submit = element("button", { class: "button solid accent", disabled: !given }, words.sendReview);
    const stars = ratings.map(star => element("label", `star ${star <= rating ? "lit" : ""}`, element("input", {
        type: "radio",
        name: "rating",
        checked: star === rating,
        "aria-label": words.stars(star),
        onchange: () => {
            rating = star;
            submit.disabled = false;
            stars.forEach((other, index) => other.classList.toggle("lit", index < star));
        },
    }), icon("star")));
    /** @param {Event} event */
    const onsubmit = async event => {
        event.preventDefault();
        submit.disabled = true;
        problem.textContent = await send({ rating, comment: comment.value });
        submit.disabled = false;
    };
    return element("form", { class: "card stack review", onsubmit },
        element("h2", "", words.reviewQuestion(restaurant)),
        element("div", { class: "stars", role: "radiogroup", "aria-label": words.reviewQuestion(restaurant) }, stars),
        comment, problem, submit,
        given && element("button", { class: "button quiet", type: "button", onclick: given.keep }, words.keepReview));
}
