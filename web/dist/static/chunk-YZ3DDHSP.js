/*! @preact/signals 2.11.4, MIT

The MIT License (MIT)

Copyright (c) 2022-present Preact Team

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
import{a as p,b as N,c as T,e as A,f as k,j as q,l as E,m as S}from"./chunk-YLUIUKGS.js";import{a as h,c as y,d as $,e as g,f as c}from"./chunk-6IAJRHM2.js";var w,m,b,O=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,F=[],M=[];c(function(){w=this.N})();function v(i,e){p[i]=e.bind(null,p[i]||function(){})}function d(i){if(b){var e=b;b=void 0,e()}b=i&&i.S()}function R(i){var e=this,n=i.data,t=D(n);t.name="ReactiveDom",t.value=n;var o=S(function(){for(var a=e,_=e.__v;_=_.__;)if(_.__c){_.__c.__$f|=4;break}var f=g(function(){var l=t.value.value;return l===0?0:l===!0?"":l||""}),s=g(function(){return!Array.isArray(f.value)&&!N(f.value)}),x=c(function(){if(this.N=U,s.value){var l=f.value;a.__v&&a.__v.__e&&a.__v.__e.nodeType===3&&(a.__v.__e.data=l)}}),C=e.__$u.d;return e.__$u.d=function(){x(),C.call(this)},[s,f]},[]),r=o[0],u=o[1];return r.value?u.peek():u.value}R.displayName="ReactiveTextNode";Object.defineProperties(y.prototype,{constructor:{configurable:!0,value:T(A,null).constructor},type:{configurable:!0,value:R},props:{configurable:!0,get:function(){var i=this;return{data:{get value(){return i.value}}}}},__b:{configurable:!0,value:1}});v("__b",function(i,e){if(d(),m=void 0,typeof e.type=="string"){var n,t=e.props;for(var o in t)if(o!=="children"){var r=t[o];r instanceof y&&(n||(e.__np=n={}),n[o]=r,t[o]=r.peek())}}i(e)});v("__r",function(i,e){if(i(e),e.type!==A){d();var n,t=e.__c;t&&(t.__$f&=-2,(n=t.__$u)===void 0&&(t.__$u=n=(function(o,r){var u;return c(function(){u=this},{name:r}),u.c=o,u})((function(o){return function(){var r;O&&((r=this.y)==null||r.call(this)),o.__$f|=1,o.setState({})}})(t),typeof e.type=="function"?e.type.displayName||e.type.name:""))),m=t,d(n)}});v("__e",function(i,e,n,t){d(),m=void 0,i(e,n,t)});v("diffed",function(i,e){d(),m=void 0;var n;if(typeof e.type=="string"&&(n=e.__e)){var t=e.__np,o=e.props,r=n.U;if(r)for(var u in r){var a=r[u];a===void 0||t&&u in t||(a.d(),r[u]=void 0)}if(t){r||(r={},n.U=r);for(var _ in t){var f=r[_],s=t[_];f===void 0?(f=V(n,_,s,o),r[_]=f):f.o(s,o)}}}i(e)});function V(i,e,n,t){var o=e in i&&i.ownerSVGElement===void 0,r=$(n);return{o:function(u,a){r.value=u,t=a},d:c(function(){this.N=U;var u=r.value.value;t[e]!==u&&(t[e]=u,o?i[e]=u:u!=null&&(u!==!1||e[4]==="-")?i.setAttribute(e,u):i.removeAttribute(e))})}}v("unmount",function(i,e){if(typeof e.type=="string"){var n=e.__e;if(n){var t=n.U;if(t){n.U=void 0;for(var o in t){var r=t[o];r&&r.d()}}}var u=e.__np;if(u){var a=e.props;for(var _ in u)a[_]=u[_]}e.__np=void 0}else{var f=e.__c;if(f){f.__$f|=8;var s=f.__$u;s&&(f.__$u=void 0,s.d())}}i(e)});v("__h",function(i,e,n,t){t<3&&(e.__$f|=2),i(e,n,t)});k.prototype.shouldComponentUpdate=function(i,e){if(this.__R)return!0;var n=this.__$u,t=n&&n.s!==void 0;for(var o in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(t||r||4&this.__$f)||1&this.__$f)return!0}else if(!(t||4&this.__$f)||3&this.__$f)return!0;for(var u in i)if(u!=="__source"&&i[u]!==this.props[u])return!0;for(var a in this.props)if(!(a in i))return!0;return!1};function D(i,e){return S(function(){return $(i,e)},[])}var G=typeof requestAnimationFrame>"u"?setTimeout:function(i){var e=function(){clearTimeout(n),cancelAnimationFrame(t),i()},n=setTimeout(e,35),t=requestAnimationFrame(e)},L=function(i){queueMicrotask(function(){queueMicrotask(i)})};function P(){h(function(){for(var i;i=F.shift();)w.call(i)})}function j(){F.push(this)===1&&(p.requestAnimationFrame||G)(P)}function I(){h(function(){for(var i;i=M.shift();)w.call(i)})}function U(){M.push(this)===1&&(p.requestAnimationFrame||L)(I)}function W(i,e){var n=E(i);n.current=i;var t=m;q(function(){return c(function(){if(this.N=j,!(t&&8&t.__$f))return n.current()},e)},[])}export{D as a,W as b};
